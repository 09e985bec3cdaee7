// Three ways to fill in a draft, each in the file of its name.
#pragma once

#include <cstdint>
#include <optional>

#include "core/random.hpp"
#include "hojin/execution.hpp"
#include "queens/completion/draft.hpp"

namespace hojin::queens {

/// Visits every completion and returns true; or gives up before the first, because over 64 rows are open or
/// because it has visited `patience` nodes, and returns false.
bool backtracking_search(const Draft& draft, const Visitor& visit, std::uint64_t patience, StopToken stop);

/// A random completion, in linear time where there are many. Finding none proves nothing.
std::optional<Placement> local_search(Draft draft, Random& random, StopToken stop);

/// Visits every completion, with CaDiCaL. Throws if the formula would be too large.
void sat_search(const Draft& draft, const Visitor& visit, StopToken stop);

}  // namespace hojin::queens
