#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "hojin/latin/transversals.hpp"

namespace hojin::latin {

/// A transversal as four bits of column per row. Row 0 is at the top of the word, so that numeric order is
/// lexicographic order.
using Transversal = std::uint64_t;

constexpr int column_shift(int row) { return 60 - 4 * row; }
constexpr int column_at(Transversal transversal, int row) { return transversal >> column_shift(row) & 15; }

/// The ways to pick one cell in each of some rows, without repeating a column, a symbol or a diagonal.
class PartialTransversals {
 public:
  /// | 4 bits of column per row, up to 8 rows | marks: a bit per symbol, then one per diagonal |
  ///  63                                     32 31                                            0
  using Part = std::uint64_t;

  PartialTransversals(const Square& square, Which which, int first_row, int rows, StopToken stop);

  /// The parts that use exactly these columns, one for each of the rows. They live in `buffer`.
  std::span<const Part> using_columns(unsigned columns, std::vector<Part>& buffer) const;

 private:
  std::vector<Part> cells_;  // Each cell as a part, by row and column.
  int order_;
  // The parts that lack at least the last row. Those of column set s are starts_[s] to starts_[s + 1].
  std::vector<Part> shorter_;
  std::vector<std::uint32_t> starts_;
};

/// Finds transversals by joining the top rows to the bottom rows: the two use complementary columns, symbols
/// and diagonals. Each set of top columns is a share of the work.
class TransversalJoin {
 public:
  TransversalJoin(const Square& square, Which which, StopToken stop);

  std::size_t shares() const { return column_sets_.size(); }

  /// The memory that one thread needs.
  class Finder {
   public:
    explicit Finder(const TransversalJoin& join) : join_(join), newest_(join.all_marks_ + 1) {}

    /// Appends the transversals of a share.
    void find(std::size_t share, std::vector<Transversal>& found);

   private:
    const TransversalJoin& join_;
    std::vector<PartialTransversals::Part> tops_;
    std::vector<PartialTransversals::Part> bottoms_;
    // Chains of the tops with equal marks, as indices plus one. `newest_` is all zero between calls.
    std::vector<std::uint32_t> newest_;
    std::vector<std::uint32_t> older_;
  };

 private:
  int top_rows_;
  unsigned all_columns_;
  unsigned all_marks_;
  PartialTransversals top_;
  PartialTransversals bottom_;
  std::vector<unsigned> column_sets_;
};

/// Every transversal, in no special order.
std::vector<Transversal> all_transversals(const Square& square, Which which, StopToken stop);

}  // namespace hojin::latin
