#include "queens/boards.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace hojin::app {

queens::Rule queens_rule(const Arguments& arguments) {
  return arguments.choice("--rule", queens::rule_names, queens::Rule::queens);
}

std::function<Board()> drawing_of(Context& context, int size, std::function<Board()> draw) {
  constexpr int widest_on_a_terminal = 32;
  if (context.results().form() == Results::Form::terminal && size > widest_on_a_terminal) return nullptr;
  return draw;
}

BoardEmitter::BoardEmitter(Context& context, const queens::Position& puzzle, std::uint64_t limit)
    : context_(context), limit_(limit) {
  const bool numbered = context.results().format() == "numbered";
  const bool right_to_left = context.arguments.has("--right-to-left");
  result_.plain = [this, numbered](std::string& text) {
    numbered ? queens::append_numbered(emitted_, placement_, text) : queens::append_line(placement_, text);
  };
  result_.json = [this](JsonWriter& json) {
    json.field("size", placement_.size()).field("board", placement_);
  };
  result_.csv = [this](std::string& text) { queens::append_line(placement_, text, ','); };
  result_.board = drawing_of(context, puzzle.size(), [this, &puzzle, right_to_left] {
    return queens::to_board(puzzle, {.solution = placement_, .right_to_left = right_to_left});
  });
}

bool BoardEmitter::operator()(std::span<const int> placement) {
  placement_ = placement;
  ++emitted_;
  context_.results().emit(result_);
  return emitted_ < limit_;
}

void BoardEmitter::require_count(std::string_view place) const {
  if (emitted_ == limit_ || !context_.arguments.has("--count")) return;
  context_.report(Outcome::no, fmt::format("{}{}{} boards were asked for, but there are only {}", place,
                                           place.empty() ? "" : ": ", limit_, emitted_));
}

std::uint64_t boards_wanted(const Arguments& arguments, std::uint64_t fallback) {
  if (!arguments.has("--count") && !arguments.has("--limit")) return fallback;
  return std::min(arguments.number("--count", Arguments::largest),
                  arguments.number("--limit", Arguments::largest));
}

void emit_tally(Context& context, std::uint64_t limit,
                const std::function<void(const queens::Visitor&)>& search) {
  std::uint64_t found = 0;
  search([&](std::span<const int>) { return ++found < limit; });
  const bool stopped = found == limit;
  context.results().emit({
      .plain = [&](std::string& text) { text += fmt::format("{}{}\n", found, stopped ? "+" : ""); },
      .json = [&](JsonWriter& json) { json.field("count", Count(found)).field("limited", stopped); },
  });
}

}  // namespace hojin::app
