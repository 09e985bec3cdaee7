#include "job/estimate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "core/parallel.hpp"
#include "hojin/estimate.hpp"

namespace hojin::app {
namespace {

/// Short enough that even a thin sample, which runs on, ends within the time limit.
double sampling_seconds(const Arguments& arguments) {
  constexpr double usual = 2.5;
  if (!arguments.has("--time-limit")) return usual;
  return std::min(usual, std::strtod(arguments.text("--time-limit").c_str(), nullptr) / 5);
}

/// A number in the form of an estimate, which nobody takes for a total.
std::string rough(double count) { return std::isinf(count) ? "any number" : fmt::format("{:.3e}", count); }

std::string estimate_lines(const Estimate& found, int threads) {
  const auto& [count, seconds, sampled, exact] = found;
  const std::string count_text =
      exact ? "exactly " + exact->to_string()
            : fmt::format("about {} ({} to {})", rough(count.value), rough(count.low), rough(count.high));
  return fmt::format("count: {}\ntime: about {} ({} to {}) on {} thread{}\n", count_text,
                     describe_duration(seconds.value), describe_duration(seconds.low),
                     describe_duration(seconds.high), threads, threads == 1 ? "" : "s");
}

void estimate_fields(const Estimate& found, JsonWriter& json) {
  const auto count_field = [&](std::string_view key, double count) {
    if (std::isinf(count)) {
      json.field(key, nullptr);
    } else {
      json.field(key, found.exact ? found.exact->to_string() : fmt::format("{:.0f}", count));
    }
  };
  count_field("estimate", found.count.value);
  count_field("low", found.count.low);
  count_field("high", found.count.high);
  json.field("exact", found.exact.has_value()).field("seconds", found.seconds.value);
  json.field("seconds_low", found.seconds.low).field("seconds_high", found.seconds.high);
}

}  // namespace

void run_estimate(Context& context, const Plan& plan, std::string_view convention) {
  const Estimate found =
      estimate(plan, sampling_seconds(context.arguments), context.seed(), context.execution());
  const int threads = thread_count(context.execution());
  context.results().emit({
      .plain = [&](std::string& text) { text += estimate_lines(found, threads); },
      .json =
          [&](JsonWriter& json) {
            estimate_fields(found, json);
            json.field("threads", threads).field("sampled", Count(found.sampled));
            json.field("units", Count(plan.units)).field("problem", plan.problem);
          },
  });
  context.note(fmt::format("estimated from {} of {} units: {}", found.sampled, plan.units, convention));
}

}  // namespace hojin::app
