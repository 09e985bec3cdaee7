#include <fmt/core.h>

#include <algorithm>

#include "core/errors.hpp"
#include "formats/squares/cells.hpp"
#include "formats/text/characters.hpp"
#include "hojin/latin/reader.hpp"

namespace hojin::latin {
namespace {

using formats::SquareCells;

Cell first_cell_with(const Square& square, int number) {
  const auto index = static_cast<int>(std::ranges::find(square.cells(), number) - square.cells().begin());
  return {index / square.order(), index % square.order()};
}

/// Takes the numbers as they were written, from 0 to the order, and shifts them to start at 0.
Record rebased(const SquareCells& cells, Square square, std::optional<int> asked_base) {
  const int order = square.order();
  const auto appears = [&](int number) { return std::ranges::count(square.cells(), number) != 0; };
  const int base = asked_base.value_or(appears(order) ? 1 : 0);
  if (const int stray = base == 0 ? order : 0; appears(stray)) {
    const Cell cell = first_cell_with(square, stray);
    const std::string cause =
        asked_base ? "" : fmt::format(", as {} holds {}", first_cell_with(square, order).name(), order);
    return {.place = cells.place(cell),
            .error = fmt::format("{} holds {}, but the symbols are {} to {}{}{}", cell.name(), stray, base,
                                 order - 1 + base, cause, stray == 0 ? "; a blank is written . or _" : "")};
  }
  for (int& symbol : square.cells()) symbol -= symbol == blank ? 0 : base;
  return {.square = std::move(square), .base = base, .place = cells.place(), .origin = cells.origin()};
}

Record read_symbols(const SquareCells& cells, const ReadOptions& options) {
  const int order = cells.order();
  Square square(order, blank);
  for (int row = 0; row < order; ++row) {
    for (int column = 0; column < order; ++column) {
      const Cell cell{row, column};
      if (const std::optional<int> number = formats::small_number(cells[cell]); number && *number <= order) {
        square[cell] = *number;
      } else if (!formats::is_blank_cell(cells[cell])) {
        const std::string symbols =
            fmt::format("a symbol of order {0} (0 to {1}, or 1 to {0})", order, order - 1);
        return {.place = cells.place(cell), .error = formats::bad_cell_message(cell, cells[cell], symbols)};
      } else if (!options.blanks) {
        return {.place = cells.place(cell), .error = formats::blank_cell_message(cell)};
      }
    }
  }
  return rebased(cells, std::move(square), options.base);
}

}  // namespace

struct Reader::State : formats::SquareCellReader {
  State(const Input& input, const ReadOptions& asked, StopToken stop)
      : SquareCellReader(input, "Latin square", true, stop), options(asked) {}

  ReadOptions options;
};

Reader::Reader(const Input& input, const ReadOptions& options, StopToken stop)
    : state_(std::make_unique<State>(input, options, stop)) {
  if (options.base && *options.base != 0 && *options.base != 1)
    throw invalid_input("the base must be 0 or 1");
}

Reader::~Reader() = default;

std::optional<Record> Reader::next() {
  const std::optional<SquareCells> cells = state_->next();
  if (!cells) return std::nullopt;
  if (!cells->error().empty()) return Record{.place = cells->place(), .error = cells->error()};
  return read_symbols(*cells, state_->options);
}

bool Reader::ready() { return state_->ready(); }

std::optional<double> Reader::share_read() const { return state_->share_read(); }

}  // namespace hojin::latin
