#pragma once

#include <array>
#include <vector>

#include "latin/counting/layers.hpp"

namespace hojin::latin {

/// The layers of a frame's unfinished symbols, filled up to eight with symbols that need no cell.
/// Symbols that compete for the same cells have few disjoint combinations, so they are put together: in each
/// half of the array, and in each quarter. That halves the work of a join.
std::array<std::vector<Layer>, 8> rivals_together(const Frame& frame);

}  // namespace hojin::latin
