#include "hojin/queens/reader.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "formats/queens/board_rows.hpp"
#include "formats/queens/param.hpp"
#include "formats/table.hpp"
#include "formats/text/characters.hpp"
#include "hojin/render.hpp"

namespace hojin::queens {
namespace {

formats::TableStyle board_style() {
  constexpr std::size_t bytes_per_column = 10;
  return {.noun = "board",
          .max_order = max_drawn_order,
          .max_line = max_size * bytes_per_column,
          .json_keys = {"board", "columns", "queens", "solution"},
          .prepare = formats::BoardRows(),
          .grid_kind = {.one_per_row = true}};
}

std::string bad_column_message(int row, std::string_view cell, int size) {
  if (formats::is_garbled(cell)) return fmt::format("the line does not decode; {}", formats::encoding_advice);
  return fmt::format(
      "row {} has {}, but a line of {} must give each row a column from 0 to {}, or . to leave it open",
      row + 1, cell.empty() ? "nothing" : formats::quote(cell), size, size - 1);
}

/// Empty cells at both ends are a spreadsheet's margins.
Record line_record(const formats::Table& table) {
  const formats::Row& line = table.rows.front();
  const int size = static_cast<int>(line.end_filled() - line.first_filled());
  if (size > max_size) {
    return {std::nullopt, table.place(),
            fmt::format("a board of size {} is past the limit of {}", size, max_size)};
  }
  std::vector<Cell> queens;
  queens.reserve(size);
  for (int row = 0; row < size; ++row) {
    const std::string_view cell = line[line.first_filled() + row];
    if (cell == "." || cell == "_" || cell == "-") continue;
    const std::optional<int> column = formats::small_number(cell);
    if (!column || *column >= size) {
      const bool has_margin = line.size() > static_cast<std::size_t>(size);
      return {
          std::nullopt, table.place(),
          bad_column_message(row, cell, size) + (has_margin ? "; empty cells at its ends are not rows" : "")};
    }
    queens.push_back({row, *column});
  }
  return {Position(size, std::move(queens)), table.place()};
}

Record drawn_record(const formats::Table& table, bool right_to_left) {
  const int size = table.order();
  std::vector<Cell> queens, blocked;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const Cell cell{row, column};
      const Cell drawn{row, right_to_left ? size - 1 - column : column};
      const std::optional<formats::Square> square = formats::square_drawn_as(table[drawn]);
      if (!square) {
        return {std::nullopt, table.place(drawn),
                formats::bad_cell_message(cell, table[drawn], "Q (a queen), . (empty) or # (blocked)")};
      }
      if (square == formats::Square::queen) queens.push_back(cell);
      if (square == formats::Square::blocked) blocked.push_back(cell);
    }
  }
  return {Position(size, std::move(queens), std::move(blocked)), table.place()};
}

}  // namespace

struct Reader::State {
  enum class Stage { start, tables, end };

  formats::TableReader tables;
  bool right_to_left;
  StopToken stop;
  Stage stage = Stage::start;
  std::uint64_t line_after_empty_board = 0;
};

Reader::Reader(const Input& input, bool right_to_left, StopToken stop)
    : state_(new State{{input, board_style(), stop}, right_to_left, stop}) {}

Reader::~Reader() = default;

std::optional<Record> Reader::next() {
  auto& [tables, right_to_left, stop, stage, line_after_empty_board] = *state_;
  if (stage == State::Stage::end) return std::nullopt;
  if (std::exchange(stage, State::Stage::tables) == State::Stage::start) {
    if (formats::LineReader* text = tables.unread_text();
        text != nullptr && formats::starts_as_param(*text)) {
      stage = State::Stage::end;
      const std::string& name = tables.source().name();
      return Record{formats::read_param(*text, name, stop), name};
    }
  }
  const std::optional<formats::Table> table = tables.next();
  if (!table) return std::nullopt;
  if (!table->error.empty()) return Record{std::nullopt, table->place(), table->error};
  const formats::Row& top = table->rows.front();
  if (table->is_record()) {
    Record record = line_record(*table);
    if (record.position && record.position->queens().empty()) line_after_empty_board = top.line + 1;
    return record;
  }
  // A line of dots is read as an empty board only because it does not make a square with the rows below.
  if (top.line == line_after_empty_board) {
    return Record{std::nullopt, table->place(),
                  "with the line above, this drawing has more rows than columns"};
  }
  return drawn_record(*table, right_to_left);
}

bool Reader::ready() { return state_->stage != State::Stage::tables || state_->tables.ready(); }

}  // namespace hojin::queens
