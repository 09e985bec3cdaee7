#pragma once

// What the borders on a sheet tell.

#include <optional>
#include <vector>

#include "formats/workbook/contents.hpp"
#include "hojin/sudoku/rules.hpp"

namespace hojin::workbook {

/// The extent of each connected drawing of borders, where that is a square.
std::vector<Range> square_frames(const Sheet& sheet);

/// The Sudoku that is drawn on a square: thick lines part its boxes, and lines may cross both its diagonals.
/// Nothing unless the thick lines make n boxes of n cells, other than the rows or the columns.
std::optional<sudoku::Rules> drawn_rules(const Sheet& sheet, const Range& square);

}  // namespace hojin::workbook
