// Reads .ods (OpenDocument 1.3). Equal rows and cells are stored once with a count, and a sheet usually ends
// in a million repeats of an empty row, so nothing is expanded until it is known to hold something.

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "core/errors.hpp"
#include "formats/workbook/readers.hpp"
#include "formats/workbook/xml.hpp"

namespace hojin::workbook {
namespace {

/// Empty cells that repeat more often than this are the format of whole lines, and their borders frame no
/// grid.
constexpr int max_border_repeats = 256;

int repeats(Node node, std::string_view name) {
  return std::clamp(to_index(attribute(node, name), 1), 1, sheet_rows);
}

/// From a value such as "1.76pt solid #000000".
Borders::Line ods_line(std::string_view value) {
  double width = 0;
  const char* end = value.data() + value.size();
  const std::string_view unit(std::from_chars(value.data(), end, width).ptr, end);
  const double points = width * (unit.starts_with("in")   ? 72
                                 : unit.starts_with("cm") ? 28.35
                                 : unit.starts_with("mm") ? 2.835
                                                          : 1);
  return points > 1.3 ? Borders::Line::thick : points > 0 ? Borders::Line::thin : Borders::Line::none;
}

Borders ods_borders(Node properties) {
  const auto side = [properties](std::string_view name) {
    const std::string_view own = attribute(properties, name);
    return ods_line(own.empty() ? attribute(properties, "border") : own);
  };
  const auto crossed = [properties](std::string_view name) {
    return ods_line(attribute(properties, name)) != Borders::Line::none;
  };
  return {side("border-left"),   side("border-right"),      side("border-top"),
          side("border-bottom"), crossed("diagonal-tl-br"), crossed("diagonal-bl-tr")};
}

void append_text(Node parent, std::string& text) {
  for (const Node node : parent) {
    const std::string_view name = local_name(node);
    text += name == "s" || name == "tab" || name == "line-break" ? " " : node.value();
    if (name == "span" || name == "a") append_text(node, text);
  }
}

class OdsReader {
 public:
  Contents read(Node document) && {
    const Node spreadsheet = child(child(document, "body"), "spreadsheet");
    if (spreadsheet.empty()) throw invalid_input("an OpenDocument file, but not a spreadsheet");
    for (const Node style : children(child(document, "automatic-styles"), "style")) {
      const std::string_view name = attribute(style, "name");
      if (const Node cell = child(style, "table-cell-properties")) style_borders_[name] = ods_borders(cell);
      if (attribute(child(style, "table-properties"), "display") == "false") hidden_styles_.insert(name);
    }
    for (const Node table : children(spreadsheet, "table")) {
      contents_.add_sheet(std::string(attribute(table, "name")),
                          hidden_styles_.contains(attribute(table, "style-name")));
      column_styles_.clear();
      columns_ = row_ = 0;
      read_group(table);
    }
    return std::move(contents_);
  }

 private:
  /// A table, or a group of its rows or columns.
  void read_group(Node group) {
    for (const Node node : group) {
      const std::string_view name = local_name(node);
      if (name == "table-row") {
        read_row(node);
      } else if (name == "table-column") {
        columns_ = std::min(columns_ + repeats(node, "number-columns-repeated"), sheet_columns);
        column_styles_.emplace(columns_, attribute(node, "default-cell-style-name"));
      } else if (name.starts_with("table-")) {
        read_group(node);
      }
    }
  }

  void read_row(Node row) {
    const int height = repeats(row, "number-rows-repeated");
    int column = 0;
    for (const Node cell : row) {
      if (!local_name(cell).ends_with("table-cell")) continue;
      const int width = repeats(cell, "number-columns-repeated");
      read_cell(cell, {{row_, column}, {row_ + height - 1, column + width - 1}});
      column = std::min(column + width, sheet_columns);
    }
    row_ = std::min(row_ + height, sheet_rows);
  }

  void read_cell(Node node, const Range& range) {
    SheetCell cell{.at = range.first, .text = text_of(node)};
    if (!attribute(node, "formula").empty()) cell.formula = Formula::saved;
    const bool empty = cell.text.empty() && cell.formula == Formula::none;
    if (empty && (std::max(range.height(), range.width()) > max_border_repeats || !on_sheet(range.last)))
      return;
    const std::string_view style = attribute(node, "style-name");
    for (; cell.at.column <= range.last.column; ++cell.at.column) {
      cell.borders = borders_at(style, cell.at.column);
      if (empty && cell.borders == Borders{}) continue;
      for (cell.at.row = range.first.row; cell.at.row <= range.last.row; ++cell.at.row)
        contents_.add_cell(cell);
    }
  }

  /// A cell without a style of its own has that of its column.
  Borders borders_at(std::string_view style, int column) const {
    if (const auto run = column_styles_.upper_bound(column); style.empty() && run != column_styles_.end()) {
      style = run->second;
    }
    const auto found = style_borders_.find(style);
    return found == style_borders_.end() ? Borders{} : found->second;
  }

  std::string_view text_of(Node cell) {
    const std::string_view value = attribute(cell, "value");
    double number = 0;
    if (std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc{})
      return contents_.keep(number);
    std::string text;
    for (const Node paragraph : children(cell, "p")) {
      if (!text.empty()) text += '\n';
      append_text(paragraph, text);
    }
    return contents_.keep(std::move(text));
  }

  Contents contents_;
  std::map<std::string_view, Borders> style_borders_;
  std::set<std::string_view> hidden_styles_;
  std::map<int, std::string_view> column_styles_;  // By the column after each run of equal columns.
  int columns_ = 0;
  int row_ = 0;
};

}  // namespace

Contents read_ods(Package& package) {
  constexpr std::string_view manifest = "META-INF/manifest.xml";
  if (package.has(manifest) && package.read(manifest).find("encryption-data") != std::string::npos)
    throw password_protected();
  return OdsReader().read(XmlPart(package, "content.xml").root());
}

}  // namespace hojin::workbook
