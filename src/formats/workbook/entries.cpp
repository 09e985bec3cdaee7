#include "formats/workbook/entries.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "formats/sudoku/cells.hpp"
#include "formats/text/characters.hpp"
#include "hojin/sudoku/rules.hpp"

namespace hojin::workbook {
namespace {

std::optional<Entry> entry_of(const SheetCell& cell) {
  constexpr std::size_t longest_entry = 128;
  if (cell.text.empty() || cell.text.size() > longest_entry) return std::nullopt;
  const std::string text = plain_text(cell.text);
  if (formats::is_digits(text.substr(text.starts_with('-') ? 1 : 0))) {
    Entry entry{cell.at, Entry::Kind::number};
    std::from_chars(text.data(), text.data() + text.size(), entry.value);
    return entry;
  }
  if (text.size() != 1) return std::nullopt;
  if (formats::is_blank_mark(text[0])) return Entry{cell.at, Entry::Kind::blank};
  if (formats::is_letter(text[0]))
    return Entry{cell.at, Entry::Kind::letter, static_cast<double>(formats::letter_number(text[0]))};
  return std::nullopt;
}

/// The symbols of a large Sudoku recur. Headings do not, and O and X may be marks typed by hand.
bool letters_are_symbols(const std::vector<Entry>& entries) {
  std::array<int, 27> uses{};
  for (const Entry& entry : entries) {
    if (entry.kind == Entry::Kind::letter) ++uses.at(static_cast<std::size_t>(entry.value));
  }
  uses[formats::letter_number('o')] = uses[formats::letter_number('x')] = 0;
  return *std::max_element(uses.begin(), uses.end()) >= 3;
}

bool numbers_a_box(const Sheet& sheet, Cell at) {
  const std::string_view left = sheet.cell({at.row, at.column - 1}).text;
  return left == box_label || left == box_prefix_ja;
}

}  // namespace

bool is_mark_or_label(std::string_view text) {
  constexpr std::array<std::string_view, 9> known = {"○", "◯",       "〇",          "×",          "✕",
                                                     "△", box_label, box_prefix_ja, box_suffix_ja};
  return std::find(known.begin(), known.end(), formats::trimmed(text)) != known.end();
}

std::string plain_text(std::string_view text) {
  std::string storage;
  return std::string(formats::clean_cell(formats::fold(text), storage));
}

bool stands_for_blank(std::string_view text) {
  const auto entry = entry_of({.at = {}, .text = text});
  return entry ? entry->value == 0 : plain_text(text).empty();
}

bool is_foreign(std::string_view text) { return formats::trimmed(text).size() > 3 || is_mark_or_label(text); }

std::vector<Entry> entries_of(const Sheet& sheet, bool sudoku) {
  std::vector<Entry> entries;
  for (const SheetCell& cell : sheet.cells) {
    const auto entry = entry_of(cell);
    if (entry && !numbers_a_box(sheet, cell.at)) entries.push_back(*entry);
  }
  const bool letters = sudoku && letters_are_symbols(entries);
  std::erase_if(entries, [&](const Entry& entry) {
    return entry.kind == Entry::Kind::letter ? !letters
                                             : sudoku && (entry.value < 0 || entry.value > sudoku::max_size);
  });
  return entries;
}

}  // namespace hojin::workbook
