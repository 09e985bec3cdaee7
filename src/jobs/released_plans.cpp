// Every plan that a released `count N` may have written into a checkpoint.
#include <algorithm>
#include <sstream>

#include "core/errors.hpp"
#include "hojin/latin/count.hpp"
#include "hojin/magic/count.hpp"
#include "hojin/queens/count.hpp"
#include "jobs/checkpoint/reader.hpp"

namespace hojin {
namespace {

/// A plan's problem, taken apart: "queens 18 torus unique".
struct Problem {
  explicit Problem(const std::string& text) {
    std::istringstream words(text);
    words >> puzzle >> size;
    for (std::string word; words >> word;) options.push_back(word);
  }

  bool has(std::string_view option) const {
    return std::find(options.begin(), options.end(), option) != options.end();
  }

  std::string puzzle;
  int size = 0;
  std::vector<std::string> options;
};

Plan queens_plan(const Problem& problem, std::string_view method) {
  using namespace queens;
  Boards boards{.size = problem.size, .unique = problem.has("unique")};
  for (std::size_t rule = 0; rule < rule_names.size(); ++rule) {
    if (problem.has(rule_names[rule])) boards.rule = static_cast<Rule>(rule);
  }
  const auto named = std::find(method_names.begin(), method_names.end(), method);
  return count_plan(boards, named == method_names.end() ? Method::automatic
                                                        : static_cast<Method>(named - method_names.begin()));
}

latin::Family latin_family(const Problem& problem) {
  return {.order = problem.size,
          .diagonal = problem.has("diagonal"),
          .first_row_fixed = problem.has("first-row-fixed")};
}

magic::Family magic_family(const Problem& problem) {
  using magic::Kind;
  magic::Family family{.order = problem.size, .unique = problem.has("unique")};
  for (const Kind kind : {Kind::associative, Kind::pandiagonal, Kind::most_perfect}) {
    if (problem.has(name(kind))) family.kind = kind;
  }
  return family;
}

/// The plans of this problem that may have this method. A plan that a faster one replaces stays listed here.
std::vector<Plan> candidates(const Problem& problem, std::string_view method) {
  if (problem.puzzle == "queens") return {queens_plan(problem, method)};
  if (problem.puzzle == "latin") return {latin::count_plan(latin_family(problem))};
  if (problem.puzzle == "magic") return {magic::count_plan(magic_family(problem))};
  return {};
}

}  // namespace

Plan released_plan(const PlanId& id) {
  for (const Plan& plan : candidates(Problem(id.problem), id.method)) {
    if (identify(plan) == id) return plan;
  }
  throw invalid_input("this release of hojin does not know the plan " + jobs::describe(id));
}

}  // namespace hojin
