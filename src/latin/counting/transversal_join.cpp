#include "latin/counting/transversal_join.hpp"

#include <bit>
#include <utility>

#include "core/bits.hpp"

namespace hojin::latin {
namespace {

using Part = PartialTransversals::Part;

constexpr std::uint32_t marks_of(Part part) { return static_cast<std::uint32_t>(part); }
constexpr Transversal columns_of(Part part) { return part - marks_of(part); }

}  // namespace

PartialTransversals::PartialTransversals(const Square& square, Which which, int first_row, int rows,
                                         StopToken stop)
    : order_(square.order()) {
  for (int row = first_row; row < first_row + rows; ++row) {
    for (int column = 0; column < order_; ++column) {
      Part cell = static_cast<Part>(column) << column_shift(row - first_row) | Part{1} << square(row, column);
      if (which == Which::diagonal && row == column) cell |= Part{1} << order_;
      if (which == Which::diagonal && row + column == order_ - 1) cell |= Part{2} << order_;
      cells_.push_back(cell);
    }
  }

  // A set's parts are made from those of its subsets, which come before it in numeric order.
  std::vector<Part> buffer;
  starts_.assign((1U << order_) + 1, 0);
  for (unsigned columns = 0; columns < 1U << order_; ++columns) {
    if (std::popcount(columns) < rows) {
      stop.check();
      const std::span<const Part> parts = using_columns(columns, buffer);
      shorter_.insert(shorter_.end(), parts.begin(), parts.end());
    }
    starts_[columns + 1] = shorter_.size();
  }
}

std::span<const Part> PartialTransversals::using_columns(unsigned columns, std::vector<Part>& buffer) const {
  if (columns == 0) return buffer = {0};
  const Part* last_row = &cells_[(std::popcount(columns) - 1) * order_];
  std::size_t size = 0;
  for (const int column : Bits(columns)) {
    const unsigned before = columns ^ 1U << column;
    const std::span<const Part> parts(shorter_.data() + starts_[before],
                                      starts_[before + 1] - starts_[before]);
    if (buffer.size() < size + parts.size()) buffer.resize(2 * (size + parts.size()));
    const Part cell = last_row[column];
    Part* const out = buffer.data();
    for (const Part part : parts) {
      out[size] = part | cell;
      size += marks_of(part & cell) == 0;
    }
  }
  return {buffer.data(), size};
}

TransversalJoin::TransversalJoin(const Square& square, Which which, StopToken stop)
    : top_rows_(square.order() / 2),
      all_columns_(low_bits(square.order())),
      all_marks_(low_bits(square.order() + (which == Which::diagonal ? 2 : 0))),
      top_(square, which, 0, top_rows_, stop),
      bottom_(square, which, top_rows_, square.order() - top_rows_, stop) {
  for (unsigned columns = 0; columns <= all_columns_; ++columns) {
    if (std::popcount(columns) == top_rows_) column_sets_.push_back(columns);
  }
}

void TransversalJoin::Finder::find(std::size_t share, std::vector<Transversal>& found) {
  const unsigned columns = join_.column_sets_[share];
  const std::span<const Part> tops = join_.top_.using_columns(columns, tops_);
  older_.resize(tops_.size());
  for (std::uint32_t i = 0; i < tops.size(); ++i)
    older_[i] = std::exchange(newest_[marks_of(tops[i])], i + 1);

  for (const Part bottom : join_.bottom_.using_columns(join_.all_columns_ ^ columns, bottoms_)) {
    for (std::uint32_t link = newest_[join_.all_marks_ ^ marks_of(bottom)]; link != 0;
         link = older_[link - 1]) {
      found.push_back(columns_of(tops[link - 1]) | columns_of(bottom) >> 4 * join_.top_rows_);
    }
  }
  for (const Part top : tops) newest_[marks_of(top)] = 0;
}

std::vector<Transversal> all_transversals(const Square& square, Which which, StopToken stop) {
  const TransversalJoin join(square, which, stop);
  TransversalJoin::Finder finder(join);
  std::vector<Transversal> found;
  for (std::size_t share = 0; share < join.shares(); ++share) {
    stop.check();
    finder.find(share, found);
  }
  return found;
}

}  // namespace hojin::latin
