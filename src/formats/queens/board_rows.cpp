#include "formats/queens/board_rows.hpp"

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "formats/text/characters.hpp"
#include "hojin/render.hpp"

namespace hojin::formats {
namespace {

void replace_cells(Row& row, Row cells) {
  cells.line = row.line;
  cells.area = std::move(row.area);
  row = std::move(cells);
}

template <class Test>
std::size_t cells_where(const Row& row, Test test) {
  std::size_t count = 0;
  for (std::size_t index = 0; index < row.size(); ++index) count += test(row[index]) ? 1 : 0;
  return count;
}

/// Whether the cells from `first` on count up from `start`, as the numbers over a table's columns do.
bool counts_up(const Row& row, std::size_t first, int start) {
  for (std::size_t index = first; index < row.size(); ++index) {
    if (small_number(row[index]) != start++) return false;
  }
  return row.size() >= first + 2;
}

/// The lesson's `1: 1302`.
void drop_number(Row& row) {
  const std::string_view text = trimmed(row.text());
  const std::size_t colon = text.substr(0, 24).find(':');
  if (colon == text.npos || !is_digits(trimmed(text.substr(0, colon)))) return;
  replace_cells(row, Row::from_line(text.substr(colon + 1)));
}

/// Each mark of the text, and with `one_word` each digit. Empty if there is anything else but separators.
std::vector<std::string> marks_in(std::string_view text, bool one_word) {
  std::vector<std::string> marks;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    if (contains(one_word ? " |[]\"',;\t" : " |[]", character)) continue;
    if (is_digits(character) ? !one_word : !square_drawn_as(character)) return {};
    marks.emplace_back(character);
  }
  return marks;
}

/// `.Q..`, `# . Q .` and `13.0` would otherwise pass for a word, a comment and a decimal.
/// `####` may be a banner, so its neighbours decide, as they do for dashes.
void spell_out(Row& row) {
  constexpr std::size_t longest_row = 16 * max_drawn_order;
  const std::string_view text = trimmed(row.text());
  const bool dashes = row.kind == Row::Kind::dashes;
  const bool is_rule = row.kind == Row::Kind::rule || (dashes && row.size() > 1);
  const bool may_be_comment = row.kind == Row::Kind::gap && !contains(text, '.') && !has_letter(text);
  if (is_rule || text.size() > longest_row) return;

  const std::size_t words = row.end_filled() - row.first_filled();
  const std::vector<std::string> marks =
      marks_in(words == 1 && !contains(text, '.') ? row[row.first_filled()] : text, words == 1);
  if (marks.size() <= words || (may_be_comment && marks.size() == 1)) return;
  replace_cells(row, Row::from_cells(marks));
  if (dashes || may_be_comment) row.kind = Row::Kind::dashes;
}

/// A row of a board written in 0 and 1. Alone, it is a line of columns.
bool is_binary_row(const Row& row) {
  const std::size_t ones = cells_where(row, [](std::string_view cell) { return cell == "1"; });
  return row.size() >= 3 && ones <= 1 &&
         ones + cells_where(row, [](std::string_view cell) { return cell == "0"; }) == row.size();
}

}  // namespace

std::optional<Square> square_drawn_as(std::string_view cell) {
  if (cell == "[♛]") return Square::queen;  // As `check` draws one that is attacked.
  const auto one_of = [cell](std::string_view marks) {
    return first_character(cell) == cell && contains(marks, cell);
  };
  if (cell.empty() || one_of("._-0")) return Square::empty;
  if (one_of("Qq♛♕*1")) return Square::queen;
  if (one_of("#xX")) return Square::blocked;
  return std::nullopt;
}

void BoardRows::drop_index(Row& row) {
  if (row.first_filled() == 1 && counts_up(row, 1, 0)) {
    indexed_width_ = row.size();
    row.kind = Row::Kind::gap;
  } else if (row.size() == indexed_width_ && indexed_width_ > 0 && is_digits(row[0])) {
    std::vector<std::string> cells;
    for (std::size_t index = 1; index < row.size(); ++index) cells.emplace_back(row[index]);
    replace_cells(row, Row::from_cells(cells));
  } else if (row.kind != Row::Kind::rule) {
    indexed_width_ = 0;
  }
}

void BoardRows::operator()(Row& row) {
  drop_index(row);
  drop_number(row);
  spell_out(row);
  if (row.kind != Row::Kind::cells || row.is_blank()) return;

  const std::size_t numbers = cells_where(row, is_digits);
  const std::size_t letters = row.may_be_caption ? cells_where(row, has_letter) : 0;
  const bool only_dots =
      numbers == 0 && cells_where(row, [](std::string_view cell) { return cell == "."; }) == row.size();
  if (numbers <= letters && !only_dots) return;
  const bool may_be_drawn = only_dots || is_binary_row(row) || counts_up(row, 0, 0) || counts_up(row, 0, 1);
  if (may_be_drawn && row.size() <= max_drawn_order) {
    row.may_be_record = true;
  } else {
    row.kind = Row::Kind::record;
  }
}

}  // namespace hojin::formats
