#include "magic/fill.hpp"

#include <algorithm>

#include "magic/local_search.hpp"
#include "magic/tree_search.hpp"

namespace hojin::magic {
namespace {

/// The two searches take turns with growing budgets, so the whole takes a few times as long as the better
/// one.
std::optional<std::vector<std::int64_t>> find_values(const Gaps& gaps, Random& random, StopToken stop) {
  constexpr std::int64_t first_moves_per_blank = 1000;
  constexpr std::int64_t work_per_move = 30;  // Gives both about the same time.
  std::optional<TreeSearch> tree;
  for (std::int64_t moves = first_moves_per_blank * std::ssize(gaps.blanks);; moves *= 2) {
    if (auto values = search_locally(gaps, moves, random, stop)) return values;
    if (!tree) tree.emplace(gaps, random, stop);
    const TreeSearch::Result result = tree->run(moves * work_per_move);
    if (result == TreeSearch::Result::found) return tree->values();
    if (result == TreeSearch::Result::none) return std::nullopt;
  }
}

}  // namespace

std::optional<Square> fill(const Square& givens, std::int64_t sum, std::int64_t largest, Random& random,
                           StopToken stop) {
  const Gaps gaps(givens, sum, largest);
  if (std::ranges::adjacent_find(gaps.taken) != gaps.taken.end()) return std::nullopt;
  const std::optional<std::vector<std::int64_t>> values = find_values(gaps, random, stop);
  if (!values) return std::nullopt;
  Square square = givens;
  for (std::size_t index = 0; index < values->size(); ++index)
    square[gaps.blanks[index].cell] = (*values)[index] + 1;
  return square;
}

}  // namespace hojin::magic
