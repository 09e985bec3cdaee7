#pragma once

#include <string>
#include <vector>

#include "hojin/grid.hpp"

namespace hojin::latin {

/// The symbols 0 to order - 1; a partial square also holds `blank`.
using Square = Grid<int>;

inline constexpr int blank = -1;

/// The largest order of a Latin or magic square that is made, read or checked.
inline constexpr int max_order = 10'000;

/// A row, a column or one of the two diagonals.
struct Line {
  enum class Kind { row, column, diagonal, antidiagonal };

  Kind kind = Kind::row;
  /// Which row or column, from 0.
  int index = 0;

  bool is_diagonal() const { return kind == Kind::diagonal || kind == Kind::antidiagonal; }

  /// The cell at `position`, from the left of a row and from the top of any other line.
  Cell cell(int order, int position) const {
    if (kind == Kind::row) return {index, position};
    if (kind == Kind::column) return {position, index};
    return {position, kind == Kind::diagonal ? position : order - 1 - position};
  }

  /// The name that messages use: "row 1", "column 3", "diagonal", "anti-diagonal".
  std::string name() const;

  friend bool operator==(const Line&, const Line&) = default;
};

/// The 2·order + 2 lines: the rows, the columns, the diagonal and the anti-diagonal.
std::vector<Line> lines(int order);

}  // namespace hojin::latin
