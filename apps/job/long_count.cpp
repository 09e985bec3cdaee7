#include "job/long_count.hpp"

#include <fmt/core.h>

namespace hojin::app {

std::vector<Flag> long_count_flags() { return {}; }

void run_count(Context& context, const Plan& plan, std::string_view convention) {
  try {
    const Count total = count(plan, context.execution());
    context.results().emit({
        .plain = [&](std::string& text) { text += total.to_string() + '\n'; },
        .json = [&](JsonWriter& json) { json.field("count", total).field("problem", plan.problem); },
    });
    context.note(fmt::format("{} {}", total.to_string(), convention));
  } catch (const Error& error) {
    if (error.kind() != Error::Kind::stopped) throw;
    context.fail_record("", error);
  }
}

}  // namespace hojin::app
