// Gives a count of your own threads and a checkpoint: the pairs of coprime numbers from 1 to 1000.
#include <hojin/jobs.hpp>
#include <iostream>
#include <numeric>

int main() {
  using namespace hojin;
  const auto coprime_to = [](std::uint64_t unit) {
    std::uint64_t found = 0;
    for (std::uint64_t other = 1; other <= 1000; ++other) found += std::gcd(unit + 1, other) == 1 ? 1 : 0;
    return Count(found);
  };
  Plan plan = {.problem = "coprime pairs 1000", .method = "gcd", .units = 1000};
  plan.make_worker = [&](const Execution&) { return coprime_to; };
  std::cout << count_with_checkpoint(plan, "pairs.db").to_string() << '\n';
}
