#include "formats/table.hpp"

#include <fmt/core.h>

#include "core/boards.hpp"
#include "formats/text/characters.hpp"
#include "formats/workbook/address.hpp"

namespace hojin::formats {

std::string Table::place(Cell cell) const {
  const Row& row = rows[std::min<std::size_t>(cell.row, rows.size() - 1)];
  if (!row.area) return fmt::format("{}:{}", input, row.line);
  const Cell at{static_cast<int>(row.line) - 1,
                row.area->first_column + static_cast<int>(left) + cell.column};
  return fmt::format("{}: {}!{}", input, printable(row.area->origin.sheet), workbook::address(at));
}

std::string bad_cell_message(Cell cell, std::string_view text, std::string_view expected) {
  if (is_garbled(text)) return fmt::format("{} does not decode; {}", cell.name(), encoding_advice);
  if (text.empty()) return fmt::format("{} is empty, but must be {}", cell.name(), expected);
  return fmt::format("{} holds {}, which is not {}", cell.name(), quote(text), expected);
}

}  // namespace hojin::formats
