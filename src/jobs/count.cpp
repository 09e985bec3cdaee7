#include <algorithm>
#include <atomic>
#include <mutex>

#include "core/parallel.hpp"
#include "hojin/plan.hpp"

namespace hojin {

Count count(const Plan& plan, const Execution& execution) {
  std::atomic<std::uint64_t> next = 0;
  std::mutex mutex;
  Count total;
  std::uint64_t done = 0;
  on_each_thread(execution, [&] {
    Plan::Worker worker;
    for (std::uint64_t first = 0; (first = next.fetch_add(plan.run)) < plan.units;) {
      if (!worker) worker = plan.make_worker(execution);
      for (std::uint64_t unit = first; unit < std::min(first + plan.run, plan.units); ++unit) {
        execution.stop.check();
        const Count found = worker(unit);
        const std::lock_guard lock(mutex);
        total += found;
        if (execution.progress) execution.progress(++done, plan.units);
      }
    }
  });
  return total / plan.divisor;
}

}  // namespace hojin
