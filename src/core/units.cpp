#include "core/units.hpp"

#include <bit>
#include <limits>
#include <utility>

#include "core/bits.hpp"
#include "core/sat.hpp"
#include "core/unit_search.hpp"

namespace hojin {
namespace {

/// A UnitSystem as clauses: a variable per candidate of each open cell.
class UnitFormula {
 public:
  /// Singles must have been applied to `candidates`.
  UnitFormula(const UnitSystem& system, std::span<const std::uint64_t> candidates, StopToken stop)
      : system_(system),
        candidates_(candidates),
        sat_(stop),
        variables_(candidates.size() * system.symbols()) {
    for (int cell = 0; cell < system.cells(); ++cell) {
      if (std::has_single_bit(candidates[cell])) continue;
      std::vector<int> choices;
      for (const int symbol : Bits(candidates[cell]))
        choices.push_back(variable(cell, symbol) = sat_.new_variable());
      sat_.exactly_one(choices);
    }
    for (const std::vector<int>& unit : system.units()) {
      for (int symbol = 0; symbol < system.symbols(); ++symbol) require_place(unit, symbol);
    }
  }

  /// A completion unlike those before it, or nothing.
  std::vector<int> next() {
    if (!sat_.solve()) return {};
    std::vector<int> symbols(system_.cells());
    std::vector<int> differs;
    for (int cell = 0; cell < system_.cells(); ++cell) {
      for (const int symbol : Bits(candidates_[cell])) {
        const int chosen = variable(cell, symbol);
        if (chosen != 0 && !sat_.value(chosen)) continue;
        symbols[cell] = symbol;
        if (chosen != 0) differs.push_back(-chosen);
      }
    }
    sat_.add_clause(differs);
    return symbols;
  }

 private:
  int& variable(int cell, int symbol) { return variables_[cell * system_.symbols() + symbol]; }

  void require_place(const std::vector<int>& unit, int symbol) {
    std::vector<int> places;
    for (const int cell : unit) {
      if (variable(cell, symbol) != 0) places.push_back(variable(cell, symbol));
    }
    if (!places.empty()) sat_.exactly_one(places);
  }

  const UnitSystem& system_;
  std::span<const std::uint64_t> candidates_;
  Sat sat_;
  std::vector<int> variables_;
};

}  // namespace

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
