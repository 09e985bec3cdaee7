#pragma once

#include <functional>

#include "hojin/jobs.hpp"
#include "mpi/post.hpp"

namespace hojin::mpi {

/// The whole life of a rank other than 0: it counts, on all its threads, the units that the coordinator
/// sends.
void help(Post& post, const std::function<Plan(const PlanId&)>& find_plan);

}  // namespace hojin::mpi
