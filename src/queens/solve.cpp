#include "hojin/queens/solve.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <string_view>
#include <unordered_set>

#include "core/random.hpp"
#include "hojin/queens/count.hpp"
#include "queens/completion/searches.hpp"
#include "queens/sizes.hpp"
#include "queens/torus.hpp"

namespace hojin::queens {
namespace {

void require_solvable(int n, Rule rule, StopToken stop) {
  require_size(n, max_size);
  if (rule == Rule::torus && !torus_has_solution(n)) {
    throw impossible(
        fmt::format("{} queens do not fit on a torus: N must be divisible by neither 2 nor 3", n));
  }
  constexpr int always_solvable = 10;  // From here on even superqueens fit.
  if (rule != Rule::none && n < always_solvable && !complete(Position(n), rule, stop)) {
    throw impossible(
        fmt::format("{0} {1}queens do not fit on a {0}x{0} board: a full search finds no place for them", n,
                    rule == Rule::super ? "super" : ""));
  }
}

/// Row r has column (first + r * step) mod n.
Placement straight_line(int n, std::int64_t first, std::int64_t step) {
  Placement board(n);
  for (int row = 0; row < n; ++row) board[row] = static_cast<int>((first + row * step) % n);
  return board;
}

/// Two staircases of knight's moves, over the odd and then the even columns. Unless n is 2 or 3 modulo 6 they
/// miss each other's diagonals; otherwise moving a few queens at their ends makes them.
Placement staircases(int n) {
  Placement board;
  board.reserve(n);
  for (int column = 1; column < n; column += 2) board.push_back(column);
  for (int column = 0; column < n; column += 2) board.push_back(column);
  const auto evens = board.begin() + n / 2;
  if (n % 6 == 2) {
    std::swap(evens[0], evens[1]);
    std::rotate(evens + 2, evens + 3, board.end());
  } else if (n % 6 == 3) {
    std::rotate(board.begin(), board.begin() + 1, evens);
    std::rotate(evens, evens + 2, board.end());
  }
  return board;
}

/// A line on a torus meets every column and diagonal once if step - 1, step and step + 1 are coprime to n.
Placement random_line(int n, Random& random) {
  for (;;) {
    const std::int64_t step = random.below(n);
    const bool coprime = std::gcd(step - 1, n) == 1 && std::gcd(step, n) == 1 && std::gcd(step + 1, n) == 1;
    if (coprime) return straight_line(n, random.below(n), step);
  }
}

Placement random_board(int n, Rule rule, Random random, StopToken stop) {
  if (rule == Rule::torus) return random_line(n, random);
  if (rule == Rule::none) {
    Placement board(n);
    for (int& column : board) column = random.below(n);
    return board;
  }
  const Position empty(n);
  for (;;) {
    if (auto board = local_search(Draft(empty, rule), random, stop)) return std::move(*board);
  }
}

std::size_t fingerprint(std::span<const int> board) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(board.data()), board.size_bytes()});
}

}  // namespace

Placement solve(int size, Rule rule, StopToken stop) {
  require_solvable(size, rule, stop);
  switch (rule) {
    case Rule::none: return straight_line(size, 0, 0);
    case Rule::rooks: return straight_line(size, 0, 1);
    case Rule::torus: return straight_line(size, 0, 2);
    case Rule::super: return random_board(size, rule, Random(0), stop);
    default: return staircases(size);
  }
}

void random_solutions(int size, Rule rule, std::uint64_t seed, const Visitor& visit, StopToken stop) {
  require_solvable(size, rule, stop);
  constexpr int most_repeats = 200;
  int repeats = 0;
  std::unordered_set<std::size_t> seen;
  const Visitor visit_if_new = [&](std::span<const int> board) {
    repeats = seen.insert(fingerprint(board)).second ? 0 : repeats + 1;
    return repeats > 0 || visit(board);
  };
  for (std::uint64_t index = 0; repeats < most_repeats; ++index) {
    stop.check();
    if (!visit_if_new(random_board(size, rule, Random(seed, index), stop))) return;
  }
  // Chance has run dry, so a full search finds whatever is left.
  if (size > max_counted_size) throw out_of_reach("no method here finds more boards of this size");
  list({size, rule}, visit_if_new, stop);
}

}  // namespace hojin::queens
