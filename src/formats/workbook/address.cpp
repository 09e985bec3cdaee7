#include "formats/workbook/address.hpp"

#include <algorithm>
#include <charconv>

namespace hojin::workbook {

Range Range::joined(Cell cell) const {
  return {{std::min(first.row, cell.row), std::min(first.column, cell.column)},
          {std::max(last.row, cell.row), std::max(last.column, cell.column)}};
}

bool on_sheet(Cell cell) { return Range{{0, 0}, {sheet_rows - 1, sheet_columns - 1}}.contains(cell); }

std::string address(Cell cell, bool absolute) {
  std::string letters;
  for (int rest = cell.column + 1; rest > 0; rest = (rest - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
  }
  const std::string anchor = absolute ? "$" : "";
  return anchor + letters + anchor + std::to_string(cell.row + 1);
}

std::string address(const Range& range, bool absolute) {
  return address(range.first, absolute) + ':' + address(range.last, absolute);
}

std::optional<Cell> parse_cell(std::string_view text) {
  if (text.starts_with('$')) text.remove_prefix(1);
  int column = 0;
  for (; !text.empty() && column <= sheet_columns; text.remove_prefix(1)) {
    const int letter = (text.front() | 0x20) - 'a';
    if (letter < 0 || letter >= 26) break;
    column = column * 26 + letter + 1;
  }
  if (text.starts_with('$')) text.remove_prefix(1);
  int row = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, row).ptr != end || row < 1) return std::nullopt;
  const Cell cell{row - 1, column - 1};
  return on_sheet(cell) ? std::optional(cell) : std::nullopt;
}

std::optional<Range> parse_range(std::string_view text) {
  const std::size_t colon = text.find(':');
  const auto first = parse_cell(text.substr(0, colon));
  const auto last = colon == std::string_view::npos ? first : parse_cell(text.substr(colon + 1));
  if (!first || !last) return std::nullopt;
  return Range{*first, *first}.joined(*last);
}

}  // namespace hojin::workbook
