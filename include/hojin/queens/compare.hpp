#pragma once

#include <cstdint>
#include <optional>

#include "hojin/count.hpp"
#include "hojin/execution.hpp"
#include "hojin/queens/rules.hpp"

namespace hojin::queens {

struct Measurement {
  Count solutions;
  /// The calls of the search. `automatic` walks no single tree, and has none.
  std::optional<std::uint64_t> nodes;
  /// Processor time.
  double seconds = 0;
};

/// Counts by one method on the calling thread, and times it. Gives nothing if smaller boards show that this
/// would take more than about `budget_seconds`. Throws as `count_plan` does, and when stopped.
std::optional<Measurement> measure(Method method, int size, Rule rule, double budget_seconds,
                                   const Execution& execution = {});

}  // namespace hojin::queens
