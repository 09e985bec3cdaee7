// Backtracking with a word of candidates for each open row. It branches on a column that has one candidate
// left, or else on the row with the fewest.

#include <array>
#include <bit>
#include <climits>
#include <utility>

#include "core/bits.hpp"
#include "queens/completion/searches.hpp"
#include "queens/ladder_attack.hpp"

namespace hojin::queens {
namespace {

/// Rows and columns are numbered among the open ones.
class Backtracker {
 public:
  static constexpr std::size_t most_rows = 64;

  Backtracker(const Draft& draft, const Visitor& visit, std::uint64_t patience, StopToken stop)
      : draft_(draft),
        visit_(visit),
        patience_(patience),
        stop_(stop),
        rows_(draft.open_rows()),
        columns_(draft.open_columns()),
        board_(draft.placement()) {}

  bool run() {
    if (rows_.size() > most_rows) return false;
    const int open = static_cast<int>(rows_.size());
    spared_.resize(rows_.size() * rows_.size() * rows_.size());
    Candidates start = {};
    for (int row = 0; row < open; ++row) {
      for (int column = 0; column < open; ++column) {
        if (draft_.allows({rows_[row], columns_[column]})) start[row] |= 1ULL << column;
      }
    }
    for (int row = 0; row < open; ++row) {
      for (const int column : Bits(start[row])) tabulate(row, column, start);
    }
    return search(start, low_bits(open), low_bits(open)) || found_;
  }

 private:
  using Candidates = std::array<std::uint64_t, most_rows>;

  struct Branch {
    int row = 0;
    std::uint64_t choices = 0;
  };

  /// For each row, the candidates that a queen on this cell leaves.
  std::uint64_t* spared(int row, int column) {
    return &spared_[(row * rows_.size() + column) * rows_.size()];
  }

  void tabulate(int row, int column, const Candidates& start) {
    for (int other = 0; other < std::ssize(rows_); ++other) {
      const int sign = other < row ? -1 : 1;
      for (const int candidate : Bits(start[other])) {
        if (!attack(draft_.rule(), draft_.size(), sign * (rows_[other] - rows_[row]),
                    sign * (columns_[candidate] - columns_[column]))) {
          spared(row, column)[other] |= 1ULL << candidate;
        }
      }
    }
  }

  /// There are no choices at a dead end.
  static Branch choose(const Candidates& candidates, std::uint64_t rows, std::uint64_t columns) {
    std::uint64_t once = 0;
    std::uint64_t twice = 0;
    std::pair fewest{INT_MAX, 0};
    for (const int row : Bits(rows)) {
      twice |= once & candidates[row];
      once |= candidates[row];
      const int count = std::popcount(candidates[row]);
      if (count < fewest.first) fewest = {count, row};
    }
    if (once != columns || fewest.first == 0) return {};
    const std::uint64_t forced = once & ~twice;
    for (const int row : Bits(forced == 0 ? 0 : rows)) {
      if (const std::uint64_t own = candidates[row] & forced) return {row, own & -own};
    }
    return {fewest.second, candidates[fewest.second]};
  }

  /// Returns whether to go on.
  bool search(const Candidates& candidates, std::uint64_t rows, std::uint64_t columns) {
    if (rows == 0) {
      found_ = true;
      return visit_(board_);
    }
    stop_.check();
    if (!found_ && patience_-- == 0) return false;

    const auto [row, choices] = choose(candidates, rows, columns);
    rows &= ~(1ULL << row);
    for (const int column : Bits(choices)) {
      board_[rows_[row]] = columns_[column];
      Candidates left;
      for (const int other : Bits(rows)) left[other] = candidates[other] & spared(row, column)[other];
      if (!search(left, rows, columns & ~(1ULL << column))) return false;
    }
    return true;
  }

  const Draft& draft_;
  const Visitor& visit_;
  std::uint64_t patience_;  // The nodes left in which to find a first solution.
  StopToken stop_;
  std::vector<int> rows_, columns_;
  Placement board_;
  std::vector<std::uint64_t> spared_;
  bool found_ = false;
};

}  // namespace

bool backtracking_search(const Draft& draft, const Visitor& visit, std::uint64_t patience, StopToken stop) {
  return Backtracker(draft, visit, patience, stop).run();
}

}  // namespace hojin::queens
