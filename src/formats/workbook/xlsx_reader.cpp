// Reads .xlsx and .xlsm.

#include <charconv>

#include "formats/workbook/readers.hpp"
#include "formats/workbook/xlsx_index.hpp"

namespace hojin::workbook {
namespace {

/// The text of <si> or <is>. Japanese Excel adds a reading in <rPh>, which is no part of it.
std::string rich_text(Node item) {
  std::string text = child(item, "t").text().get();
  for (const Node run : children(item, "r")) text += child(run, "t").text().get();
  return text;
}

Borders::Line line_of(Node side) {
  const std::string_view style = attribute(side, "style");
  if (style.empty() || style == "none") return Borders::Line::none;
  return style.starts_with("medium") || style == "thick" || style == "double" ? Borders::Line::thick
                                                                              : Borders::Line::thin;
}

Borders borders_of(Node border) {
  const bool crossed = line_of(child(border, "diagonal")) != Borders::Line::none;
  return {line_of(child(border, "left")),
          line_of(child(border, "right")),
          line_of(child(border, "top")),
          line_of(child(border, "bottom")),
          crossed && is_true(attribute(border, "diagonalDown")),
          crossed && is_true(attribute(border, "diagonalUp"))};
}

Borders borders_at(const std::vector<Borders>& list, std::string_view index) {
  const int number = to_index(index, 0);
  return number < std::ssize(list) ? list[number] : Borders{};
}

class XlsxReader {
 public:
  explicit XlsxReader(Package& package) : package_(package) {}

  Contents read() && {
    const XlsxIndex index = read_index(package_);
    if (package_.has(index.styles)) read_styles(XmlPart(package_, index.styles).root());
    if (package_.has(index.shared_strings)) read_strings(XmlPart(package_, index.shared_strings).root());
    for (const SheetEntry& sheet : index.sheets) {
      if (sheet.part.empty()) continue;
      contents_.add_sheet(sheet.name, sheet.hidden).named_grid = sheet.named_grid;
      read_sheet(XmlPart(package_, sheet.part).root());
    }
    return std::move(contents_);
  }

 private:
  void read_styles(Node styles) {
    std::vector<Borders> borders;
    for (const Node border : children(child(styles, "borders"), "border"))
      borders.push_back(borders_of(border));
    for (const Node format : children(child(styles, "cellXfs"), "xf")) {
      style_borders_.push_back(borders_at(borders, attribute(format, "borderId")));
    }
  }

  void read_strings(Node table) {
    for (const Node item : children(table, "si")) strings_.push_back(contents_.keep(rich_text(item)));
  }

  void read_sheet(Node sheet) {
    for_each_row(child(sheet, "sheetData"), [&](Node row, int index) {
      for_each_cell(row, index, [&](Node cell, Cell at) {
        const std::string_view text = text_of(cell);
        const bool saved = !text.empty() || attribute(cell, "t") == "str";
        const Formula formula = child(cell, "f").empty() ? Formula::none
                                : saved                  ? Formula::saved
                                                         : Formula::unsaved;
        contents_.add_cell({at, text, borders_at(style_borders_, attribute(cell, "s")), formula});
      });
    });
  }

  std::string_view text_of(Node cell) {
    const std::string_view type = attribute(cell, "t");
    if (type == "inlineStr") return contents_.keep(rich_text(child(cell, "is")));
    const std::string_view value = child(cell, "v").text().get();
    if (value.empty()) return {};
    if (type == "b") return is_true(value) ? "TRUE" : "FALSE";
    if (type == "s") {
      const int index = to_index(value, -1);
      if (index < 0 || index >= std::ssize(strings_))
        throw damaged("a cell refers to a text that is missing");
      return strings_[index];
    }
    // A number in plain digits is kept as it is, so that a long one loses none.
    const bool reformat =
        (type.empty() || type == "n") && value.find_first_of(".eE") != std::string_view::npos;
    double number = 0;
    if (reformat && std::from_chars(value.data(), value.data() + value.size(), number).ec == std::errc{}) {
      return contents_.keep(number);
    }
    return contents_.keep(std::string(value));
  }

  Package& package_;
  Contents contents_;
  std::vector<Borders> style_borders_;
  std::vector<std::string_view> strings_;
};

}  // namespace

Contents read_xlsx(Package& package) { return XlsxReader(package).read(); }

}  // namespace hojin::workbook
