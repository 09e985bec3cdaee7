#include "core/units.hpp"

#include <limits>
#include <utility>

#include "core/unit_formula.hpp"
#include "core/unit_search.hpp"

namespace hojin {

UnitSystem::UnitSystem(int symbols, std::vector<std::vector<int>> units)
    : symbols_(symbols), units_(std::move(units)), memberships_(cells()) {
  for (int unit = 0; unit < static_cast<int>(units_.size()); ++unit) {
    for (int position = 0; position < symbols; ++position) {
      memberships_[units_[unit][position]].push_back({unit, position});
    }
  }
}

Completions complete(const UnitSystem& system, std::span<const std::uint64_t> candidates, std::uint64_t limit,
                     StopToken stop, Random* random) {
  constexpr std::uint64_t patience = 10'000;
  // Each completion that CaDiCaL lists adds a clause, so long lists belong to the backtracking search.
  constexpr std::uint64_t longest_sat_list = 1'000;

  UnitSearch search(system, stop, random);
  if (search.run(candidates, limit, patience)) return search.found();

  Completions found{.count = 0, .first = {}, .guesses = search.found().guesses};
  UnitFormula formula(system, search.root_candidates(), stop);
  while (found.count < limit) {
    if (found.count == longest_sat_list) {
      search.run(candidates, limit, std::numeric_limits<std::uint64_t>::max());
      return search.found();
    }
    std::vector<int> symbols = formula.next();
    if (symbols.empty()) break;
    if (found.count++ == 0) found.first = std::move(symbols);
  }
  return found;
}

}  // namespace hojin
