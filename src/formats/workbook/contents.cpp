#include "formats/workbook/contents.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/errors.hpp"
#include "formats/workbook/readers.hpp"

namespace hojin::workbook {
namespace {

constexpr std::string_view zip_signature = "PK\3\4";
constexpr std::string_view compound_file_signature = "\xD0\xCF\x11\xE0";

bool precedes(const SheetCell& left, const SheetCell& right) { return left.at < right.at; }

bool is_open_document(const Package& package) { return package.has("content.xml"); }

Contents read_any_format(std::string_view bytes) {
  if (bytes.starts_with(compound_file_signature)) return read_xls(bytes);
  Package package(bytes);
  return is_open_document(package) ? read_ods(package) : read_xlsx(package);
}

}  // namespace

SheetCell Sheet::cell(Cell at) const {
  const SheetCell empty{at};
  const auto found = std::lower_bound(cells.begin(), cells.end(), empty, precedes);
  return found != cells.end() && found->at == at ? *found : empty;
}

Sheet& Contents::add_sheet(std::string name, bool hidden) {
  if (sheets_.size() == max_sheets)
    throw invalid_input(fmt::format("more than the limit of {} sheets", max_sheets));
  return sheets_.emplace_back(Sheet{std::move(name), hidden});
}

void Contents::add_cell(const SheetCell& cell) {
  if (cell.text.empty() && cell.borders == Borders{} && cell.formula == Formula::none) return;
  if (!on_sheet(cell.at)) throw damaged("a cell lies outside its sheet");
  if (++cell_count_ > max_cells)
    throw invalid_input(fmt::format("more than the limit of {} cells", max_cells));
  sheets_.back().cells.push_back(cell);
}

std::string_view Contents::keep(std::string text) {
  return text.empty() ? std::string_view() : texts_.emplace_back(std::move(text));
}

// Spreadsheets show 15 digits, so what they show as 3 is 3, even if it is stored as 2.9999999999999996.
std::string_view Contents::keep(double number) { return keep(fmt::format("{:.15g}", number)); }

bool is_workbook(std::string_view start) {
  return start.starts_with(zip_signature) || start.starts_with(compound_file_signature);
}

bool is_xlsx(std::string_view bytes) {
  return bytes.starts_with(zip_signature) && !is_open_document(Package(bytes));
}

Contents read_contents(std::string_view bytes) {
  Contents contents = read_any_format(bytes);
  for (Sheet& sheet : contents.sheets_) {
    auto& cells = sheet.cells;
    if (!std::is_sorted(cells.begin(), cells.end(), precedes))
      std::sort(cells.begin(), cells.end(), precedes);
    const auto twice = std::adjacent_find(cells.begin(), cells.end(), std::not_fn(precedes));
    if (twice != cells.end()) throw damaged(fmt::format("cell {} is stored twice", address(twice->at)));
  }
  return contents;
}

}  // namespace hojin::workbook
