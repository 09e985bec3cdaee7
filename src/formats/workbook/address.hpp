#pragma once

// Places on a worksheet. Cell counts rows and columns from 0, so I7 is {6, 8}.

#include <optional>
#include <string>
#include <string_view>

#include "hojin/grid.hpp"

namespace hojin::workbook {

inline constexpr int sheet_rows = 1'048'576;
inline constexpr int sheet_columns = 16'384;

/// A rectangle of cells; both corners belong to it.
struct Range {
  Cell first;
  Cell last;

  static constexpr Range square(Cell corner, int order) {
    return {corner, {corner.row + order - 1, corner.column + order - 1}};
  }

  int height() const { return last.row - first.row + 1; }
  int width() const { return last.column - first.column + 1; }
  bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
           cell.column <= last.column;
  }
  /// The smallest range that holds this one and `cell`.
  Range joined(Cell cell) const;

  friend auto operator<=>(const Range&, const Range&) = default;
};

/// Where lesson 1 keeps its grid: I7:Q15.
inline constexpr Range lesson_range = Range::square({6, 8}, 9);

bool on_sheet(Cell cell);

/// "I7" and "I7:Q15"; with `absolute`, "$I$7" and "$I$7:$Q$15".
std::string address(Cell cell, bool absolute = false);
std::string address(const Range& range, bool absolute = false);

/// Letters of either case, with or without $. Nothing for any other text, or for a place off the sheet.
std::optional<Cell> parse_cell(std::string_view text);
/// Two opposite corners, or one cell.
std::optional<Range> parse_range(std::string_view text);

}  // namespace hojin::workbook
