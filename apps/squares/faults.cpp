#include "squares/faults.hpp"

#include <fmt/format.h>

#include <span>

namespace hojin::app {
namespace {

/// "r1c1, r2c3 and r4c4".
std::string listed_cells(std::span<const Cell> cells) {
  std::string names;
  for (const Cell& cell : cells) {
    if (!names.empty()) names += &cell == &cells.back() ? " and " : ", ";
    names += cell.name();
  }
  return names;
}

}  // namespace

std::string describe(const latin::Fault& fault, int base) {
  std::vector<std::string> repeats;
  for (const latin::Repeat& repeat : fault.repeats) {
    repeats.push_back(fmt::format("{} at {}", repeat.symbol + base, listed_cells(repeat.cells)));
  }
  std::vector<int> missing = fault.missing;
  for (int& symbol : missing) symbol += base;
  return fmt::format("{} repeats {}; it lacks {}", fault.line.name(), fmt::join(repeats, ", and "),
                     fmt::join(missing, ", "));
}

std::string describe(latin::RepeatedPair repeat, const latin::Record& a, const latin::Record& b) {
  return fmt::format("the pair ({}, {}) stands at {} and {}", (*a.square)[repeat.first] + a.base,
                     (*b.square)[repeat.first] + b.base, repeat.first.name(), repeat.second.name());
}

std::string describe(const magic::Repeat& repeat) {
  return fmt::format("{} is repeated, at {}", repeat.number, listed_cells(repeat.cells));
}

}  // namespace hojin::app
