#include <fmt/core.h>

#include <charconv>

#include "formats/squares/cells.hpp"
#include "formats/text/characters.hpp"
#include "hojin/magic/reader.hpp"
#include "latin/grids.hpp"

namespace hojin::magic {
namespace {

using formats::SquareCells;

std::string_view without_plus(std::string_view text) {
  return text.starts_with('+') && formats::is_digits(text.substr(1)) ? text.substr(1) : text;
}

/// What is wrong with a cell that holds no 64-bit integer; empty if it is a blank or a large one that may
/// stand.
std::string complaint(Cell cell, std::string_view text, bool blanks) {
  if (formats::is_blank_cell(text)) return blanks ? "" : formats::blank_cell_message(cell);
  const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
  if (!formats::is_digits(digits)) return formats::bad_cell_message(cell, text, "an integer");
  if (blanks) return cell.name() + " is too large for a square to complete";
  return digits.size() <= max_digits ? ""
                                     : fmt::format("{} has more than {} digits", cell.name(), max_digits);
}

Record read_numbers(const SquareCells& cells, bool blanks) {
  const int order = cells.order();
  Square square(order);
  bool large = false;
  for (int row = 0; row < order; ++row) {
    for (int column = 0; column < order; ++column) {
      const Cell cell{row, column};
      const std::string_view text = without_plus(cells[cell]);
      const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), square[cell]);
      if (failure == std::errc() && end == text.data() + text.size()) continue;
      if (std::string error = complaint(cell, text, blanks); !error.empty()) {
        return {.place = cells.place(cell), .error = std::move(error)};
      }
      large = !blanks;
    }
  }
  if (!large) return {.square = std::move(square), .place = cells.place(), .origin = cells.origin()};
  const auto decimal = [&](int row, int column) { return std::string(without_plus(cells[{row, column}])); };
  return {.large = latin::tabulate(order, decimal), .place = cells.place(), .origin = cells.origin()};
}

}  // namespace

struct Reader::State : formats::SquareCellReader {
  State(const Input& input, bool with_blanks, StopToken stop)
      : SquareCellReader(input, "square of numbers", false, stop), blanks(with_blanks) {}

  bool blanks;
};

Reader::Reader(const Input& input, const ReadOptions& options, StopToken stop)
    : state_(std::make_unique<State>(input, options.blanks, stop)) {}

Reader::~Reader() = default;

std::optional<Record> Reader::next() {
  const std::optional<SquareCells> cells = state_->next();
  if (!cells) return std::nullopt;
  return cells->error().empty() ? read_numbers(*cells, state_->blanks)
                                : Record{.place = cells->place(), .error = cells->error()};
}

bool Reader::ready() { return state_->ready(); }

}  // namespace hojin::magic
