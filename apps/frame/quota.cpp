#include "frame/quota.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hojin::app {

Quota::Quota(const Arguments& arguments, std::uint64_t fallback)
    : limit_(has_quota(arguments) ? std::min(arguments.number("--count", Arguments::largest),
                                             arguments.number("--limit", Arguments::largest))
                                  : fallback) {}

void Quota::emit_tally(Context& context) const {
  const bool stopped = taken_ == limit_;
  context.results().emit({
      .plain = [&](std::string& text) { text += fmt::format("{}{}\n", taken_, stopped ? "+" : ""); },
      .json = [&](JsonWriter& json) { json.field("count", Count(taken_)).field("limited", stopped); },
  });
}

void Quota::require_count(Context& context, std::string_view things, std::string_view place) const {
  if (taken_ == limit_ || !context.arguments.has("--count")) return;
  context.report(Outcome::no, fmt::format("{}{}{} {} were asked for, but there are only {}", place,
                                          place.empty() ? "" : ": ", limit_, things, taken_));
}

}  // namespace hojin::app
