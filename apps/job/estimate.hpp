#pragma once

#include <string_view>

#include "frame/context.hpp"
#include "hojin/plan.hpp"

namespace hojin::app {

/// `count N --estimate`
void run_estimate(Context& context, const Plan& plan, std::string_view convention);

}  // namespace hojin::app
