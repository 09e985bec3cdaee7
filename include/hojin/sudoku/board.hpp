#pragma once

#include "hojin/board.hpp"
#include "hojin/sudoku/check.hpp"

namespace hojin::sudoku {

/// The puzzle as it stands.
Board to_board(const Puzzle& puzzle);
/// With its blanks filled from `solution`.
Board to_board(const Puzzle& puzzle, const Grid<int>& solution);
/// With the marks and faults of `report`.
Board to_board(const Puzzle& puzzle, const Report& report);

}  // namespace hojin::sudoku
