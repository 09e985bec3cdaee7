#include <functional>

#include "queens/boards.hpp"
#include "queens/verbs.hpp"

namespace hojin::app {
namespace {

void solve_queens(Context& context) {
  const Arguments& arguments = context.arguments;
  const queens::Position empty(arguments.order(1, queens::max_size));
  const queens::Rule rule = queens_rule(arguments);
  const Quota quota(arguments, 1);
  const bool random = quota.limit() > 1 || arguments.has("--seed") || arguments.has("--random");
  const std::uint64_t seed = random ? context.seed() : 0;
  BoardEmitter emit(context, empty, quota);
  try {
    if (random) {
      queens::random_solutions(empty.size(), rule, seed, std::ref(emit), context.execution().stop);
    } else {
      emit(queens::solve(empty.size(), rule, context.execution().stop));
    }
    emit.require_count();
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::invalid_input) throw;
    context.fail_record("", error);
  }
}

}  // namespace

Verb queens_solve_verb() {
  return {
      .name = "solve",
      .help = "Print one solution, for N up to 20000000",
      .arguments = "N",
      .examples = "hojin queens solve 8 -o board.png\nhojin queens solve 1000000 --seed 7",
      .flags = {queens_rule_flag,
                {"--seed", "S", "A random board, the same for this seed on every platform"},
                {"--random", "", "A random board, from a seed that is drawn and printed"},
                {"--count", "K", "K different random boards"},
                right_to_left_flag},
      .formats = {"numbered"},
      .documents = Verb::pictures | Verb::workbooks,
      .run = solve_queens,
  };
}

}  // namespace hojin::app
