#include "formats/workbook/sheet_editor.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/boards.hpp"
#include "formats/workbook/xlsx_index.hpp"

namespace hojin::workbook {
namespace {

/// Excel reads _x0041_ as A, unless the underscore is itself written that way.
std::string escaped(std::string_view raw) {
  std::string text = printable(raw);
  for (std::size_t at = text.find("_x"); at != std::string::npos; at = text.find("_x", at + 2)) {
    if (at + 6 < text.size() && text[at + 6] == '_') text.insert(at + 1, "x005F_");
  }
  return text;
}

/// Text is stored as text, so that a title such as =1+1 is never worked out.
void set_value(Node cell, const std::string& text, const std::string& formula) {
  cell.remove_children();
  cell.remove_attribute("t");
  if (text.empty()) return;
  const bool number = is_exact_number(text);
  if (!number) set_attribute(cell, "t", formula.empty() ? "inlineStr" : "str");
  if (!formula.empty()) add_child(cell, "f").text() = formula.c_str();
  const Node value =
      number || !formula.empty() ? add_child(cell, "v") : add_child(add_child(cell, "is"), "t");
  value.text() = escaped(text).c_str();
}

/// The last cell of the row that is not to the right of `column`. New cells mostly go at the end.
Node cell_up_to(Node row, int column) {
  Node cell = row.last_child();
  const auto column_of = [](Node node) {
    return parse_cell(attribute(node, "r")).value_or(Cell{0, sheet_columns}).column;
  };
  while (!cell.empty() && column_of(cell) > column) cell = cell.previous_sibling();
  return cell;
}

}  // namespace

std::string SheetEditor::tidy_part(int columns, int digits) {
  return fmt::format(
      R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">)"
      R"(<sheetPr><pageSetUpPr fitToPage="1"/></sheetPr><dimension ref="A1"/>)"
      R"(<sheetViews><sheetView showGridLines="0" workbookViewId="0"/></sheetViews>)"
      R"(<sheetFormatPr defaultRowHeight="24" customHeight="1"/>)"
      R"(<cols><col min="1" max="{}" width="{:.1f}" customWidth="1"/></cols><sheetData/></worksheet>)",
      columns, std::clamp(1.5 * digits + 1.6, 4.6, 60.0));
}

SheetEditor::SheetEditor(Node worksheet, Styles& styles)
    : worksheet_(worksheet), sheet_data_(ensure_child(worksheet, "sheetData")), styles_(styles) {
  // Rows and cells may leave their addresses to be counted, which an insertion would upset.
  for_each_row(sheet_data_, [&](Node row, int index) {
    set_attribute(row, "r", index + 1);
    rows_[index] = row;
    for_each_cell(row, index, [](Node cell, Cell at) { set_attribute(cell, "r", address(at)); });
  });
  for (const Node merge : children(child(worksheet, "mergeCells"), "mergeCell")) {
    if (const auto range = parse_range(attribute(merge, "ref"))) merges_.push_back(*range);
  }
}

bool SheetEditor::is_merged(Cell at) const {
  return std::any_of(merges_.begin(), merges_.end(), [at](const Range& range) { return range.contains(at); });
}

void SheetEditor::apply(const Edit& edit) {
  Node row = row_at(edit.at.row);
  Node cell = cell_up_to(row, edit.at.column);
  const bool exists = attribute(cell, "r") == address(edit.at);
  const int old_style = exists ? to_index(attribute(cell, "s"), 0) : inherited_style(row, edit.at.column);
  const int style = styles_.derive(old_style, edit.look);
  if (!edit.text && style == old_style) return;
  if (!exists) {
    cell = add_child(row, "c", cell.empty() ? row.first_child() : cell.next_sibling());
    set_attribute(cell, "r", address(edit.at));
    row.remove_attribute("spans");  // A hint at which columns the row uses.
    widen_dimension(edit.at);
  }
  set_attribute(cell, "s", style);
  if (edit.text) set_value(cell, *edit.text, edit.formula);
}

Node SheetEditor::row_at(int index) {
  const auto [place, added] = rows_.try_emplace(index);
  if (added) {
    const auto next = std::next(place);
    place->second = add_child(sheet_data_, "row", next == rows_.end() ? Node() : next->second);
    set_attribute(place->second, "r", index + 1);
  }
  return place->second;
}

/// The style that an empty cell shows: that of its row, or else of its column.
int SheetEditor::inherited_style(Node row, int column) const {
  if (is_true(attribute(row, "customFormat"))) return to_index(attribute(row, "s"), 0);
  for (const Node run : child(worksheet_, "cols")) {
    if (to_index(attribute(run, "min"), 0) <= column + 1 && column < to_index(attribute(run, "max"), 0)) {
      return to_index(attribute(run, "style"), 0);
    }
  }
  return 0;
}

void SheetEditor::widen_dimension(Cell at) {
  const Node dimension = child(worksheet_, "dimension");
  if (const auto used = parse_range(attribute(dimension, "ref")))
    set_attribute(dimension, "ref", address(used->joined(at)));
}

}  // namespace hojin::workbook
