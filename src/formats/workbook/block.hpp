#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "formats/workbook/entries.hpp"

namespace hojin::workbook {

/// Some entries of a sheet, in reading order, and the range that they span. Never empty.
class Block {
 public:
  /// Parts the block at a run of empty rows or columns.
  struct Cut {
    int Cell::*axis;
    /// The first empty line, and how many there are.
    int line;
    int width;
  };

  explicit Block(std::vector<Entry> entries);
  Block(std::vector<Entry> entries, const Range& range) : entries_(std::move(entries)), range_(range) {}

  std::span<const Entry> entries() const { return entries_; }
  const Range& range() const { return range_; }
  bool is_square() const { return range_.height() == range_.width(); }
  bool is_full() const;
  /// Whether it is a full square but for some empty rows in it.
  bool is_spaced_square() const;

  /// Without sums below and to the right, and without a header row and an index column.
  Block trimmed() const;

  /// The widest cut. Among equals, one that leaves a piece `extent` lines long, and then the most even one.
  std::optional<Cut> best_cut(int extent = 0) const;
  std::pair<Block, Block> pieces(const Cut& cut) const;

 private:
  bool ends_in_sums(int Cell::*axis) const;
  bool starts_with_header(int Cell::*axis, int skipped) const;
  std::vector<Entry> inside(const Range& range) const;

  std::vector<Entry> entries_;
  Range range_;
};

}  // namespace hojin::workbook
