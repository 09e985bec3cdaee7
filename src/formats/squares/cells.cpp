#include "formats/squares/cells.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/text/characters.hpp"
#include "hojin/latin/square.hpp"

namespace hojin::formats {
namespace {

/// The side of a square of so many cells, or 0.
std::size_t side_of(std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::lround(std::sqrt(cells)));
  return side * side == cells ? side : 0;
}

bool is_compact_word(std::string_view word) {
  return std::ranges::all_of(word, [](char byte) { return is_digit(byte) || byte == '.' || byte == '_'; });
}

/// Nothing between two marks is an empty cell; nothing between two spaces is not.
std::vector<std::string_view> words_of_line(std::string_view line) {
  std::vector<std::string_view> words;
  const auto is_mark = [](char byte) { return byte == ',' || byte == ';' || byte == '/'; };
  for_each_piece(line, is_mark, [&](std::string_view piece) {
    if (trimmed(piece).empty()) words.emplace_back();
    for_each_piece(piece, is_space, [&](std::string_view word) {
      if (!word.empty()) words.push_back(word);
    });
  });
  return words;
}

/// Whether the words are one long word, or n words of n digits.
bool is_compact_square(const std::vector<std::string_view>& words) {
  return !words.empty() && std::ranges::all_of(words, [&](std::string_view word) {
    return is_compact_word(word) && (words.size() == 1 || word.size() == words.size());
  });
}

/// Names the first of the rows parted by `/` that does not fit a square. Empty if all do.
std::string odd_row_message(std::string_view line) {
  std::vector<std::size_t> widths;
  const auto is_slash = [](char byte) { return byte == '/'; };
  for_each_piece(line, is_slash, [&](std::string_view row) { widths.push_back(words_of_line(row).size()); });
  const auto odd = std::ranges::find_if(widths, [&](std::size_t width) { return width != widths.size(); });
  if (widths.size() == 1 || odd == widths.end()) return "";
  return fmt::format("{0} rows need {0} cells each, but row {1} has {2}", widths.size(),
                     odd - widths.begin() + 1, *odd);
}

std::size_t symbols_in(std::string_view word) {
  const auto appears = [&](char digit) { return contains(word, digit); };
  return static_cast<std::size_t>(std::ranges::count_if(std::string_view("0123456789"), appears));
}

/// `012.2.201` repeats a symbol, and has no more symbols than a square of its size.
bool may_be_partial_square(std::string_view word) {
  const std::size_t symbols = symbols_in(word);
  return symbols <= side_of(word.size()) &&
         symbols < static_cast<std::size_t>(std::ranges::count_if(word, is_digit));
}

/// `0110` and `012120201` are whole squares, while `0123` and `012345678` are rows.
bool is_whole_square(std::string_view word) {
  constexpr std::size_t longest_row = 10;
  if (word.size() > longest_row) return true;
  const std::size_t symbols = symbols_in(word);
  return word.size() > 1 && is_digits(word) && symbols == side_of(word.size()) &&
         static_cast<std::size_t>(std::ranges::count(word, word[0])) == symbols;
}

void prepare_square_row(Row& row, bool digit_per_cell, bool typed_alone) {
  if (row.kind == Row::Kind::gap || row.kind == Row::Kind::broken) return;
  const std::string_view text = row.text();
  if (digit_per_cell && row.size() == 1 && row[0].size() > 1 && is_compact_word(row[0])) {
    if (!typed_alone && !is_whole_square(row[0])) {
      row.may_be_record = may_be_partial_square(row[0]);
      return row.split_characters();
    }
    row.kind = Row::Kind::record;
  } else if (typed_alone) {
    if (!has_letter(text) && row.size() > 0) row.kind = Row::Kind::record;
  } else if (contains(text, '/') && !has_letter(text)) {
    const std::vector<std::string_view> words = words_of_line(text);
    const auto rows = static_cast<std::size_t>(std::ranges::count(text, '/')) + 1;
    if (words.size() == rows * rows || (digit_per_cell && is_compact_square(words)))
      row.kind = Row::Kind::record;
  }
}

TableStyle square_style(const Input& input, std::string_view noun, bool digit_per_cell) {
  constexpr std::size_t max_line = std::size_t{64} << 20;  // A whole square may stand on one line.
  const bool typed_alone =
      input.kind == Input::Kind::text && input.value.find_first_of("\n[{") == std::string::npos;
  return {.noun = noun,
          .max_order = latin::max_order,
          .max_line = max_line,
          .json_keys = {"square", "squares", "grid", "cells", "rows"},
          .prepare = [=](Row& row) { prepare_square_row(row, digit_per_cell, typed_alone); }};
}

}  // namespace

SquareCells::SquareCells(Table table, bool digit_per_cell)
    : table_(std::move(table)), order_(table_.order()) {
  if (!table_.error.empty() || !table_.is_record()) return;
  const Row& row = table_.rows.front();
  words_ = row.size() == 1 && is_compact_word(row[0]) ? std::vector{row[0]} : words_of_line(row.text());
  const bool compact = digit_per_cell && is_compact_square(words_);
  if (compact) {
    for (const std::string_view word : std::exchange(words_, {})) {
      for (const char& digit : word) words_.emplace_back(&digit, 1);
    }
  }
  order_ = static_cast<int>(side_of(words_.size()));
  if (order_ == 0) {
    table_.error = fmt::format("the line has {} cells, which do not fill a square", words_.size());
  } else if (!compact) {
    table_.error = odd_row_message(row.text());
  }
}

std::string blank_cell_message(Cell cell) { return cell.name() + " is blank, but a full square is needed"; }

SquareCellReader::SquareCellReader(const Input& input, std::string_view noun, bool digit_per_cell,
                                   StopToken stop)
    : tables_(input, square_style(input, noun, digit_per_cell), stop), digit_per_cell_(digit_per_cell) {}

std::optional<SquareCells> SquareCellReader::next() {
  std::optional<Table> table = tables_.next();
  if (!table) return std::nullopt;
  return SquareCells(std::move(*table), digit_per_cell_);
}

}  // namespace hojin::formats
