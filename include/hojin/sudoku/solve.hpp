#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hojin/execution.hpp"
#include "hojin/sudoku/puzzle.hpp"

namespace hojin::sudoku {

struct Solutions {
  /// How many there are, or the limit if the search stopped there.
  std::uint64_t count = 0;
  /// One solution if there is any; the same on every code path.
  Grid<int> first;
};

/// Searches until `limit` solutions are found: 1 to solve, 2 to prove uniqueness too, more to count.
/// Clashing givens have no solution. Throws for a value out of range and when stopped.
Solutions solve(const Puzzle& puzzle, std::uint64_t limit = 2, const Execution& execution = {});

/// The blanks that take different digits in different solutions; none unless there are several.
std::vector<Cell> ambiguous_cells(const Puzzle& puzzle, const Execution& execution = {});

/// Solutions, for a classic 9×9 in bulk.
struct LineSolutions {
  std::uint64_t count = 0;
  Line first = {};
  /// False when the stop token ended the search first; the other fields then mean nothing.
  bool finished = false;
};

/// Solves many puzzles on the calling thread, one in each vector lane: the fast way.
/// `results` must be as long as `puzzles`. A character other than '1' to '9' is a blank.
void solve_lines(std::span<const Line> puzzles, std::span<LineSolutions> results, std::uint64_t limit = 2,
                 const Execution& execution = {});

}  // namespace hojin::sudoku
