#include "hojin/sudoku/board.hpp"

#include "core/errors.hpp"
#include "sudoku/general.hpp"

namespace hojin::sudoku {

Board to_board(const Puzzle& puzzle) {
  require_consistent_sizes(puzzle);
  Board board(puzzle.rules.size());
  board.regions = puzzle.rules.regions();
  board.diagonals = puzzle.rules.has_diagonals();
  for (std::size_t cell = 0; cell < puzzle.cells.cells().size(); ++cell) {
    const int digit = puzzle.cells.cells()[cell];
    if (digit == 0) continue;
    const bool entered = !puzzle.entered.empty() && puzzle.entered[cell];
    board.cells.cells()[cell] = {digit < 0 ? "?" : std::to_string(digit),
                                 entered ? Board::Role::filled : Board::Role::given};
  }
  return board;
}

Board to_board(const Puzzle& puzzle, const Grid<int>& solution) {
  Board board = to_board(puzzle);
  if (solution.order() != board.order()) throw invalid_input("the solution is not of the puzzle's size");
  for (std::size_t cell = 0; cell < solution.cells().size(); ++cell) {
    if (puzzle.cells.cells()[cell] != 0) continue;
    board.cells.cells()[cell] = {std::to_string(solution.cells()[cell]), Board::Role::filled};
  }
  return board;
}

Board to_board(const Puzzle& puzzle, const Report& report) {
  Board board = to_board(puzzle);
  const std::vector<Unit>& units = puzzle.rules.units();
  if (report.marks.size() != units.size()) throw invalid_input("the report is not of this puzzle");
  // In the order of Unit::Kind and of Mark.
  const std::array labels = {&board.row_labels, &board.column_labels, &board.region_labels,
                             &board.diagonal_labels};
  constexpr std::array marks = {Board::Mark::ok, Board::Mark::open, Board::Mark::bad};
  for (std::size_t unit = 0; unit < units.size(); ++unit) {
    labels[static_cast<int>(units[unit].kind)]->push_back({"", marks[static_cast<int>(report.marks[unit])]});
  }
  for (const Fault& fault : report.faults) {
    for (const Cell cell : fault.cells) board.cells[cell].fault = true;
  }
  return board;
}

}  // namespace hojin::sudoku
