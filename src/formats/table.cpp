#include "formats/table.hpp"

#include <fmt/core.h>

#include "formats/text/characters.hpp"

namespace hojin::formats {
namespace {

std::string sheet_column_letters(std::size_t column) {
  constexpr std::size_t letters = 26;
  const std::string before = column >= letters ? sheet_column_letters(column / letters - 1) : "";
  return before + static_cast<char>('A' + column % letters);
}

}  // namespace

std::string Table::place(Cell cell) const {
  const Row& row = rows[std::min<std::size_t>(cell.row, rows.size() - 1)];
  if (!row.area) return fmt::format("{}:{}", input, row.line);
  const std::size_t column = row.area->first_column + left + cell.column;
  return fmt::format("{}: {}!{}{}", input, row.area->sheet, sheet_column_letters(column), row.line);
}

std::string bad_cell_message(Cell cell, std::string_view text, std::string_view expected) {
  if (is_garbled(text)) return fmt::format("{} does not decode; {}", cell.name(), encoding_advice);
  if (text.empty()) return fmt::format("{} is empty, but must be {}", cell.name(), expected);
  return fmt::format("{} holds {}, which is not {}", cell.name(), quote(text), expected);
}

}  // namespace hojin::formats
