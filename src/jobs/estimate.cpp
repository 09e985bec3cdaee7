#include "hojin/estimate.hpp"

#include <algorithm>
#include <chrono>
#include <mutex>

#include "core/errors.hpp"
#include "core/parallel.hpp"
#include "core/random.hpp"
#include "jobs/moments.hpp"
#include "jobs/scatter.hpp"

namespace hojin {
namespace {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
};

/// What one unit says of the average unit.
struct Draw {
  Count own;
  double count = 0;
  double seconds = 0;
};

/// A unit out of the blue pays for its run's tables, which a real count does once a run. So a second unit of
/// the run is timed too, and stands for all but the first.
Draw draw_unit(const Plan& plan, const Plan::Worker& worker, std::uint64_t unit) {
  const Stopwatch watch;
  const Count own = worker(unit);
  const double cold = watch.seconds();
  const std::uint64_t first = unit - unit % plan.run;
  const std::uint64_t length = std::min(plan.run, plan.units - first);
  if (length == 1) return {own, own.to_double(), cold};
  const Count partner = worker(first + (unit - first + length / 2) % length);
  const double warm = watch.seconds() - cold;
  return {own, (own + partner).to_double() / 2, (cold + warm * (length - 1)) / length};
}

/// Draws units in scattered order from a random start. Every unit that is begun is finished: dropping those
/// that the deadline cuts off would favour the cheap ones.
class Sampler {
 public:
  Sampler(const Plan& plan, double budget, std::uint64_t seed, const Execution& execution)
      : plan_(plan),
        execution_(execution),
        budget_(budget),
        order_(plan.units),
        start_(Random(seed).next()) {}

  void sample() {
    const Stopwatch making;
    const Plan::Worker worker = plan_.make_worker(execution_);
    note_set_up(making.seconds());
    while (const std::optional<std::uint64_t> unit = next_unit()) record(draw_unit(plan_, worker, *unit));
  }

  Estimate result() const {
    const auto units = static_cast<double>(plan_.units);
    Estimate found{.count = counts_.total(units), .seconds = wall_time(), .sampled = drawn_, .exact = {}};
    for (double* bound : {&found.count.low, &found.count.value, &found.count.high}) *bound /= plan_.divisor;
    if (drawn_ == plan_.units) found.exact = sum_ / plan_.divisor;
    return found;
  }

 private:
  void note_set_up(double seconds) {
    const std::lock_guard lock(mutex_);
    set_up_ = std::max(set_up_, seconds);
  }

  bool enough() const {
    constexpr double sound_weight = 12;
    constexpr double longest_overrun = 4;
    const bool sound = std::min(counts_.weight(), times_.weight()) >= sound_weight;
    return drawn_ >= 2 && watch_.seconds() - set_up_ >= (sound ? budget_ : longest_overrun * budget_);
  }

  std::optional<std::uint64_t> next_unit() {
    execution_.stop.check();
    const std::lock_guard lock(mutex_);
    if (drawn_ == plan_.units || enough()) return std::nullopt;
    return order_[start_ + drawn_++];
  }

  void record(const Draw& draw) {
    const std::lock_guard lock(mutex_);
    sum_ += draw.own;
    counts_.add(draw.count);
    times_.add(draw.seconds);
  }

  Interval wall_time() const {
    // A machine's speed drifts with its load and heat, whatever the sample.
    constexpr double drift = 1.25;
    const Interval work = times_.total(static_cast<double>(plan_.units));
    const double threads = std::clamp<std::uint64_t>(plan_.units, 1, thread_count(execution_));
    const auto on_the_clock = [&](double seconds) { return set_up_ + seconds / threads; };
    return {on_the_clock(work.low) / drift, on_the_clock(work.value), on_the_clock(work.high) * drift};
  }

  const Plan& plan_;
  const Execution& execution_;
  const double budget_;
  const jobs::Scatter order_;
  const __uint128_t start_;
  const Stopwatch watch_;

  std::mutex mutex_;  // Guards the rest.
  double set_up_ = 0;
  std::uint64_t drawn_ = 0;
  Count sum_;
  jobs::Moments counts_;
  jobs::Moments times_;
};

}  // namespace

Estimate estimate(const Plan& plan, double seconds, std::uint64_t seed, const Execution& execution) {
  if (plan.run == 0) throw invalid_input("a plan's run must be at least 1");
  Sampler sampler(plan, seconds, seed, execution);
  on_each_thread(execution, [&] { sampler.sample(); });
  return sampler.result();
}

}  // namespace hojin
