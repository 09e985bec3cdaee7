#include "core/errors.hpp"
#include "hojin/queens/check.hpp"
#include "hojin/queens/solve.hpp"
#include "queens/completion/searches.hpp"
#include "queens/torus.hpp"

namespace hojin::queens {
namespace {

/// Some tens of milliseconds of backtracking. What shows no solution by then is better left to clause
/// learning.
constexpr std::uint64_t patience = 200'000;

/// Nothing if the size alone rules out a solution, which no search would prove in time.
std::optional<Draft> start_draft(const Position& position, Rule rule) {
  if (rule == Rule::none)
    throw invalid_input("under the rule none, any free cell of each row completes a board");
  const Verdict verdict = check(position, rule);
  if (!verdict.faults.empty()) throw impossible(verdict.faults.front().describe());
  if (rule == Rule::torus && !torus_has_solution(position.size())) return std::nullopt;
  return Draft(position, rule);
}

}  // namespace

std::optional<Placement> complete(const Position& position, Rule rule, StopToken stop) {
  const std::optional<Draft> draft = start_draft(position, rule);
  std::optional<Placement> found;
  const Visitor keep = [&](std::span<const int> board) {
    found.emplace(board.begin(), board.end());
    return false;
  };
  if (!draft || backtracking_search(*draft, keep, patience, stop)) return found;

  constexpr int attempts = 10;
  Random random(0);
  for (int attempt = 0; attempt < attempts && !found; ++attempt) found = local_search(*draft, random, stop);
  if (!found) sat_search(*draft, keep, stop);
  return found;
}

void list_completions(const Position& position, Rule rule, const Visitor& visit, StopToken stop) {
  const std::optional<Draft> draft = start_draft(position, rule);
  if (draft && !backtracking_search(*draft, visit, patience, stop)) sat_search(*draft, visit, stop);
}

}  // namespace hojin::queens
