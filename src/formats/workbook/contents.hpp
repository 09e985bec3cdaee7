#pragma once

// What a workbook holds, whatever its format. Only cells with a value, a formula or a border are kept, so the
// size that a sheet claims costs nothing.

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/workbook/address.hpp"

namespace hojin::workbook {

inline constexpr std::size_t max_file_bytes = 64 << 20;
inline constexpr std::size_t max_cells = 2'000'000;
inline constexpr std::size_t max_sheets = 10'000;

struct Borders {
  enum class Line : std::uint8_t { none, thin, thick };

  Line left = Line::none, right = Line::none, top = Line::none, bottom = Line::none;
  /// Lines across the cell.
  bool falling = false, rising = false;

  friend auto operator<=>(const Borders&, const Borders&) = default;
};

/// `unsaved`: the program that wrote the formula did not work out its value.
enum class Formula : std::uint8_t { none, saved, unsaved };

struct SheetCell {
  Cell at;
  /// The value; a number is written out to 15 digits. The Contents owns the text.
  std::string_view text = {};
  Borders borders = {};
  Formula formula = Formula::none;
};

struct Sheet {
  std::string name;
  bool hidden = false;
  /// In reading order.
  std::vector<SheetCell> cells = {};
  /// Where the grid is, if hojin made the sheet.
  std::optional<Range> named_grid = {};

  /// An empty cell if none is kept there.
  SheetCell cell(Cell at) const;
};

class Contents {
 public:
  Contents() = default;
  Contents(Contents&&) = default;  // No copies: the cells point into `texts_`.

  std::span<const Sheet> sheets() const { return sheets_; }

  // For the readers. They throw past the limits above.
  Sheet& add_sheet(std::string name, bool hidden);
  /// Adds to the last sheet, unless there is nothing to keep.
  void add_cell(const SheetCell& cell);
  std::string_view keep(std::string text);
  std::string_view keep(double number);

 private:
  friend Contents read_contents(std::string_view bytes);

  std::vector<Sheet> sheets_;
  std::deque<std::string> texts_;
  std::size_t cell_count_ = 0;
};

/// Whether a file that starts with these bytes, four at least, is a zip archive or a compound file.
bool is_workbook(std::string_view start);

/// Whether a whole workbook is an .xlsx or an .xlsm.
bool is_xlsx(std::string_view bytes);

/// Reads an .xlsx, .xlsm, .xls or .ods; the bytes tell which. Messages leave out the file's name.
Contents read_contents(std::string_view bytes);

}  // namespace hojin::workbook
