#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hojin/input.hpp"
#include "hojin/sudoku/rules.hpp"

namespace hojin::formats {

/// Where in a workbook some rows come from.
struct SheetArea {
  SheetOrigin origin;
  /// The sheet's column, from 0, of each row's first cell.
  int first_column = 0;
  /// The Sudoku that the borders of a located grid draw, if any.
  std::optional<sudoku::Rules> rules = {};

  /// The rows are exactly a square, to be taken as they are.
  bool located() const { return origin.corner.has_value(); }
};

/// A line of text, a JSON array or a worksheet's row, split into clean cells (see `clean_cell`).
class Row {
 public:
  enum class Kind {
    cells,   ///< May be part of a square.
    dashes,  ///< One mark repeated, as in `---|---|---`: a rule or a row of blanks, as its neighbours show.
    rule,    ///< Part of a frame.
    gap,     ///< An empty line or a comment.
    text,    ///< A title, a header or a note.
    record,  ///< A whole puzzle. Only TableStyle::prepare knows one.
    broken,  ///< Malformed; `text` is the cause.
  };

  /// Without cells.
  Row(Kind its_kind, std::string text) : kind(its_kind), bytes_(std::move(text)), length_(bytes_.size()) {}
  /// Split at its tabs, semicolons, commas, bars or spaces.
  static Row from_line(std::string_view line);
  static Row from_cells(const std::vector<std::string>& cells);

  Kind kind;
  /// Its line in the file, or its row on the sheet; from 1.
  std::uint64_t line = 0;
  /// Null outside a workbook.
  std::shared_ptr<const SheetArea> area;
  /// It has a letter or only one filled cell, so it may be a caption such as `No. 12`.
  bool may_be_caption = false;
  /// It is a record unless it turns out to be a row of a square. Only TableStyle::prepare sets this.
  bool may_be_record = false;

  /// The whole line, in plain characters (see `fold`).
  std::string_view text() const { return std::string_view(bytes_).substr(0, length_); }
  std::size_t size() const { return cells_.size(); }
  std::string_view operator[](std::size_t cell) const {
    return {bytes_.data() + cells_[cell].start, cells_[cell].length};
  }

  /// The cells from `first_filled` up to `end_filled` include all that are not empty.
  std::size_t first_filled() const { return first_filled_; }
  std::size_t end_filled() const { return end_filled_; }
  bool is_blank() const { return end_filled_ == 0; }
  /// Whether some cell is exactly this.
  bool holds(std::string_view cell) const;

  /// Makes a cell of each character of each cell: `53. .7.` becomes six. Empty cells go.
  void split_characters();
  /// Keeps the first `count` cells.
  void truncate(std::size_t count);
  /// Takes on everything of `other` but its place.
  void become(Row other);

 private:
  struct Span {
    std::uint32_t start;
    std::uint32_t length;
  };

  void split(std::string_view words, bool outermost);
  void add(std::string_view cell, std::string_view whole_line = {});
  void add(Span cell);
  void clear_cells();
  void classify();

  std::string bytes_;  // The text, then those cells that are not a piece of it.
  std::size_t length_;
  std::vector<Span> cells_;
  std::size_t first_filled_ = 0;
  std::size_t end_filled_ = 0;
};

}  // namespace hojin::formats
