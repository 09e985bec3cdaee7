#pragma once

#include <cstdint>
#include <optional>

#include "hojin/plan.hpp"

namespace hojin {

/// A best guess, and bounds that are meant to hold the truth 99 times in 100.
struct Interval {
  double low = 0;
  double value = 0;
  double high = 0;
};

/// What a sample of a plan's units says of the whole.
struct Estimate {
  /// `high` is infinite if every sampled unit was 0.
  Interval count;
  /// Time on the clock for the whole count, with the same threads and code path.
  Interval seconds;
  /// The units drawn.
  std::uint64_t sampled = 0;
  /// The total, if every unit was drawn.
  std::optional<Count> exact;
};

/// Samples units for `seconds`, or up to four times as long while the sample is thin. The seed fixes the
/// order of the sample; its size depends on the machine.
Estimate estimate(const Plan& plan, double seconds, std::uint64_t seed, const Execution& execution = {});

}  // namespace hojin
