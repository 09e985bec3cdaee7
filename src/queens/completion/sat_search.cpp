// A variable for each cell that the givens leave open: exactly one on each open row and column, and at most
// one on each diagonal.

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/errors.hpp"
#include "core/sat.hpp"
#include "queens/completion/searches.hpp"

namespace hojin::queens {
namespace {

/// In reading order. Cell i has the variable i + 1.
std::vector<Cell> open_cells(const Draft& draft) {
  constexpr std::size_t most_rows = 4000;
  constexpr std::size_t most_cells = 500'000;  // About a gigabyte in CaDiCaL.
  const std::vector<int> rows = draft.open_rows();
  const std::vector<int> columns = draft.open_columns();
  std::vector<Cell> cells;
  for (const int row : rows) {
    if (rows.size() > most_rows || cells.size() > most_cells) {
      throw out_of_reach(fmt::format("an exhaustive search takes at most {} open rows and {} open cells",
                                     most_rows, most_cells));
    }
    for (const int column : columns) {
      if (draft.allows({row, column})) cells.push_back({row, column});
    }
  }
  return cells;
}

void encode_lines(const Draft& draft, const std::vector<Cell>& cells, Direction direction, Sat& sat) {
  std::map<int, std::vector<int>> lines;
  const bool must_be_filled = direction == Direction::row || direction == Direction::column;
  if (must_be_filled) {
    for (const int line : direction == Direction::row ? draft.open_rows() : draft.open_columns()) lines[line];
  }
  int variable = 0;
  for (const Cell cell : cells) {
    lines[line_through(cell, direction, draft.rule(), draft.size())].push_back(++variable);
  }
  for (const auto& [line, variables] : lines) {
    must_be_filled ? sat.exactly_one(variables) : sat.at_most_one(variables);
  }
}

void encode_leap(const std::vector<Cell>& cells, Cell leap, Sat& sat) {
  for (int i = 0; i < std::ssize(cells); ++i) {
    const Cell target{cells[i].row + leap.row, cells[i].column + leap.column};
    const auto found = std::lower_bound(cells.begin(), cells.end(), target);
    if (*found == target) sat.add_clause({-(i + 1), -static_cast<int>(found - cells.begin() + 1)});
  }
}

}  // namespace

void sat_search(const Draft& draft, const Visitor& visit, StopToken stop) {
  const std::vector<Cell> cells = open_cells(draft);
  Sat sat(stop);
  for (std::size_t i = 0; i < cells.size(); ++i) sat.new_variable();
  for (const Direction direction : directions(draft.rule())) encode_lines(draft, cells, direction, sat);
  for (const Cell leap : leaps(draft.rule())) encode_leap(cells, leap, sat);

  Placement board = draft.placement();
  while (sat.solve()) {
    std::vector<int> something_else;
    for (int i = 0; i < std::ssize(cells); ++i) {
      if (!sat.value(i + 1)) continue;
      board[cells[i].row] = cells[i].column;
      something_else.push_back(-(i + 1));
    }
    if (!visit(board)) return;
    stop.check();
    sat.add_clause(something_else);
  }
}

}  // namespace hojin::queens
