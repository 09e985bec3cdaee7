#pragma once

#include <fmt/core.h>

#include <sstream>
#include <string>

#include "hojin/jobs.hpp"

namespace hojin::mpi {

/// What a helper is told to count, and how. It finds the plan by its identity, so a rank with another release
/// of hojin either has the very same units or fails.
struct Order {
  PlanId plan;
  int threads = 0;
  Isa isa = Isa::best;

  std::string to_text() const {
    return fmt::format("{}\n{}\n{} {} {} {} {} {}", plan.problem, plan.method, plan.version, plan.units,
                       plan.run, plan.divisor, threads, static_cast<int>(isa));
  }

  static Order parse(const std::string& text) {
    Order order;
    PlanId& id = order.plan;
    int isa_number = 0;
    std::istringstream fields(text);
    std::getline(fields, id.problem);
    std::getline(fields, id.method);
    fields >> id.version >> id.units >> id.run >> id.divisor >> order.threads >> isa_number;
    order.isa = static_cast<Isa>(isa_number);
    return order;
  }
};

}  // namespace hojin::mpi
