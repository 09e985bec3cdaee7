#include "squares/printer.hpp"

#include <fmt/core.h>

#include <numeric>
#include <utility>

#include "core/errors.hpp"
#include "hojin/magic/writer.hpp"
#include "hojin/render.hpp"

namespace hojin::app {
namespace {

latin::Format square_format(Context& context) {
  return context.results().format() == line_format ? latin::Format::line : latin::Format::plain;
}

}  // namespace

bool is_drawn(Context& context, int order) {
  constexpr int widest_on_terminal = 32;
  // Refusing now spares building a board of millions of cells.
  if (order > max_drawn_order &&
      (context.results().is_document() || context.results().form() == Results::Form::board)) {
    throw invalid_input(
        fmt::format("a square of order {} is too large to draw; the limit is {}", order, max_drawn_order));
  }
  return order <= widest_on_terminal || context.results().form() != Results::Form::terminal;
}

Result latin_result(Context& context, const latin::Square& square, int base, bool diagonal) {
  Result result{
      .plain = [&square, base, format = square_format(context)](
                   std::string& text) { latin::append_text(text, square, format, base); },
      .json =
          [&square, base](JsonWriter& json) {
            latin::Square shown = square;
            for (int& symbol : shown.cells()) symbol += base;
            json.field("order", square.order()).field("square", shown);
          },
      .csv = [&square,
              base](std::string& text) { latin::append_text(text, square, latin::Format::csv, base); },
  };
  if (!is_drawn(context, square.order())) return result;
  result.board = [&square, base, diagonal] {
    Board board = latin::to_board(square, base);
    board.diagonals = diagonal;
    return board;
  };
  return result;
}

Result magic_result(Context& context, const magic::Square& square) {
  Result result{
      .plain = [&square, format = square_format(context)](
                   std::string& text) { magic::append_text(text, square, format); },
      .json =
          [&square](JsonWriter& json) {
            const std::span first_row = square.cells().first(square.order());
            json.field("order", square.order()).field("sum", std::reduce(first_row.begin(), first_row.end()));
            json.field("square", square);
          },
      .csv = [&square](std::string& text) { magic::append_text(text, square, magic::Format::csv); },
  };
  if (is_drawn(context, square.order()))
    result.board = [&] { return magic::to_board(square, magic::check(square)); };
  return result;
}

void Printer::emit(const Result& result) {
  separate();
  context_.results().emit(result);
}

void Printer::separate() {
  Results& results = context_.results();
  if (std::exchange(first_, false) || results.is_document() || results.form() == Results::Form::json) return;
  if (results.format() != line_format) results.output().write("\n");
}

}  // namespace hojin::app
