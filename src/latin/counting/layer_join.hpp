#pragma once

#include <cstdint>

#include "hojin/execution.hpp"
#include "latin/counting/layers.hpp"

namespace hojin::latin {

/// The number of Latin squares that complete a frame with at most eight unfinished symbols.
std::uint64_t count_completions(const Frame& frame, StopToken stop);

}  // namespace hojin::latin
