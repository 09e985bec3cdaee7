#pragma once

// Finds the squares of one sheet that could be a grid. Frames of borders come first. The entries left over
// are then cut at empty rows and columns until each piece has the shape of a grid or cannot be cut.

#include <vector>

#include "formats/workbook/contents.hpp"
#include "formats/workbook/grid_kind.hpp"

namespace hojin::workbook {

/// One way to read a sheet.
struct Reading {
  enum class Evidence {
    /// Entries that make no grid, kept for the message.
    misfit,
    /// Too few entries to show a shape, but they stand at the lesson's place.
    lesson_place,
    /// The entries span less than the square, which must have an empty outer row or column.
    padded,
    /// Entries or a frame span the square, which has holes.
    spanned,
    /// The entries are a full square once the empty rows among them are dropped.
    spaced,
    full,
  };

  Range range;
  Evidence evidence;
};

std::vector<Reading> survey(const Sheet& sheet, const GridKind& kind);

}  // namespace hojin::workbook
