#pragma once

#include <string>
#include <vector>

#include "hojin/sudoku/puzzle.hpp"

namespace hojin::sudoku {

/// The verdict on a unit: ○, △ (blanks, no clash) or ×.
enum class Mark { ok, open, bad };

/// A digit that a unit repeats, or a value that is no digit of the puzzle.
struct Fault {
  /// The index in Rules::units(), or -1 for a value out of range.
  int unit = -1;
  int digit = 0;
  std::vector<Cell> cells;
  /// The digits that the unit lacks.
  std::vector<int> missing;
  /// All of the above as a sentence.
  std::string message;
};

struct Report {
  enum class Status { solved, incomplete, invalid };

  Status status = Status::solved;
  /// One per unit, in the order of Rules::units().
  std::vector<Mark> marks;
  std::vector<Fault> faults;
};

/// Marks every unit and lists the faults. Cells may hold any value.
Report check(const Puzzle& puzzle);

}  // namespace hojin::sudoku
