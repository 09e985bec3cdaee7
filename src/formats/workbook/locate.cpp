// Chooses among the readings of all sheets.

#include "formats/workbook/locate.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "core/boards.hpp"
#include "core/errors.hpp"
#include "formats/text/characters.hpp"

namespace hojin::workbook {
namespace {

struct Candidate : Area {
  Reading::Evidence evidence;
};

using Sheets = std::vector<const Sheet*>;

template <class Items, class Name>
std::string listed(const Items& items, const Name& name) {
  constexpr std::size_t most = 12;
  std::string text;
  for (std::size_t index = 0; index < std::min(items.size(), most); ++index) {
    text += (index > 0 ? ", " : "") + name(items[index]);
  }
  return items.size() > most ? text + ", ..." : text;
}

/// Keeps the items that pass the test, unless none does.
template <class Item, class Test>
void prefer(std::vector<Item>& items, const Test& test) {
  if (std::any_of(items.begin(), items.end(), test)) std::erase_if(items, std::not_fn(test));
}

/// By its name in any letter case, or else by its number from 1.
const Sheet& sheet_called(const Contents& contents, std::string_view name) {
  const auto sheets = contents.sheets();
  for (const Sheet& sheet : sheets) {
    if (formats::lowered(sheet.name) == formats::lowered(name)) return sheet;
  }
  const int number = formats::small_number(name).value_or(0);
  if (number >= 1 && number <= std::ssize(sheets)) return sheets[number - 1];
  throw invalid_input(
      fmt::format("no sheet is called {}; there are {}", formats::quote(name),
                  listed(sheets, [](const Sheet& sheet) { return formats::quote(sheet.name); })));
}

Sheets sheets_to_search(const Contents& contents, const std::string& name) {
  if (!name.empty()) return {&sheet_called(contents, name)};
  Sheets sheets;
  for (const Sheet& sheet : contents.sheets()) sheets.push_back(&sheet);
  prefer(sheets, [](const Sheet* sheet) { return !sheet->name.starts_with(result_sheet_prefix); });
  return sheets;
}

Error doubt(const std::vector<Candidate>& candidates) {
  const bool padded = std::any_of(candidates.begin(), candidates.end(), [](const Candidate& one) {
    return one.evidence == Reading::Evidence::padded;
  });
  return invalid_input(fmt::format("{}: {}. Choose with --range or --sheet",
                                   padded
                                       ? "an outer row or column is empty, so the grid could be any of these"
                                       : "there is more than one grid",
                                   listed(candidates, [](const Area& area) { return address(area); })));
}

/// One item of --range: "I7:Q15", "Sheet1!I7:Q15" or "'My sheet'!I7:Q15".
Area area_named(const Contents& contents, Sheets sheets, std::string_view text) {
  const std::size_t mark = text.rfind('!');
  const auto range = parse_range(formats::trimmed(text.substr(mark + 1)));
  if (!range) throw invalid_input("--range takes cells such as I7:Q15, not " + formats::quote(text));
  if (mark != std::string_view::npos) {
    std::string_view name = text.substr(0, mark);
    if (name.size() > 2 && name.starts_with('\'') && name.ends_with('\''))
      name = name.substr(1, name.size() - 2);
    return {&sheet_called(contents, name), *range};
  }
  // A sheet with a title in the range yields to one with a grid there.
  const auto filled = [&](const Sheet* sheet) {
    return std::count_if(sheet->cells.begin(), sheet->cells.end(), [&](const SheetCell& cell) {
      return !cell.text.empty() && range->contains(cell.at);
    });
  };
  prefer(sheets, [&](const Sheet* sheet) { return filled(sheet) > 0; });
  prefer(sheets, [&](const Sheet* sheet) { return filled(sheet) >= range->height(); });
  prefer(sheets, [](const Sheet* sheet) { return !sheet->hidden; });
  if (filled(sheets[0]) == 0) throw invalid_input(address(*range) + " is empty");
  if (sheets.size() == 1) return {sheets[0], *range};
  std::vector<Candidate> candidates;
  for (const Sheet* sheet : sheets) candidates.push_back({{sheet, *range}, Reading::Evidence::spanned});
  throw doubt(candidates);
}

Located areas_named(const Contents& contents, const Sheets& sheets, std::string_view list) {
  Located located;
  for (std::size_t start = 0; start < list.size();) {
    // A comma before the colon is part of a sheet's name.
    const std::size_t end = std::min(list.find(',', list.find(':', start)), list.size());
    const Area area = area_named(contents, sheets, formats::trimmed(list.substr(start, end - start)));
    const auto [height, width] = std::pair(area.range.height(), area.range.width());
    if (height != width && std::min(height, width) > 1) {
      throw invalid_input(
          fmt::format("{} has {} rows and {} columns, but a grid is square", address(area), height, width));
    }
    (height == width && height > 1 ? located.grids : located.tables).push_back(area);
    start = end + 1;
  }
  return located;
}

/// Leaves the best readings. Stray numbers beside a grid make only small or weak ones.
void weed(std::vector<Candidate>& candidates, bool sudoku) {
  using Evidence = Reading::Evidence;
  const auto order = [](const Candidate& one) { return one.range.height(); };
  prefer(candidates, [&](const Candidate& one) { return std::min(order(one), one.range.width()) >= 3; });
  prefer(candidates, [](const Candidate& one) { return one.evidence >= Evidence::padded; });
  prefer(candidates, [](const Candidate& one) { return one.evidence != Evidence::misfit; });
  prefer(candidates, [](const Candidate& one) { return !one.sheet->hidden; });
  if (sudoku) prefer(candidates, [](const Candidate& one) { return one.range == lesson_range; });
  int largest = 0;
  for (const Candidate& one : candidates) largest = std::max(largest, order(one));
  prefer(candidates,
         [&](const Candidate& one) { return order(one) == largest || one.evidence > Evidence::padded; });
}

/// Throws if the user has added a sheet with a grid to those that are `named`.
void require_no_added_grid(const Sheets& sheets, const Located& named, const GridKind& kind) {
  using Evidence = Reading::Evidence;
  std::vector<Candidate> candidates;
  for (const Sheet* sheet : sheets) {
    if (sheet->named_grid || sheet->hidden || sheet->name.starts_with(solution_sheet_prefix) ||
        sheet->name.starts_with(solution_sheet_prefix_ja)) {
      continue;
    }
    for (const auto& [range, evidence] : survey(*sheet, kind)) {
      if (evidence != Evidence::misfit && range.height() >= 3)
        candidates.push_back({{sheet, range}, evidence});
    }
  }
  if (candidates.empty()) return;
  weed(candidates, kind.sudoku);
  for (const Area& grid : named.grids) candidates.push_back({grid, Evidence::spanned});
  throw doubt(candidates);
}

Located whole_sheets(Sheets sheets) {
  prefer(sheets, [](const Sheet* sheet) { return !sheet->hidden; });
  Located located;
  for (const Sheet* sheet : sheets) {
    std::optional<Range> used;
    for (const SheetCell& cell : sheet->cells) {
      if (!cell.text.empty() || cell.formula != Formula::none)
        used = used.value_or(Range{cell.at, cell.at}).joined(cell.at);
    }
    if (used) located.tables.push_back({sheet, *used});
  }
  return located;
}

}  // namespace

std::string address(const Area& area) {
  return printable(area.sheet->name) + '!' +
         (area.range.first == area.range.last ? address(area.range.first) : address(area.range));
}

Located locate(const Contents& contents, const GridQuery& query) {
  const Sheets sheets = sheets_to_search(contents, query.sheet);
  if (sheets.empty()) throw invalid_input("the workbook has no worksheet");
  if (!query.range.empty()) return areas_named(contents, sheets, query.range);

  Located named;
  for (const Sheet* sheet : sheets) {
    const auto& range = sheet->named_grid;
    if (range && range->height() == range->width()) named.grids.push_back({sheet, *range});
  }
  if (query.kind.one_per_row) return named.grids.empty() ? whole_sheets(sheets) : named;
  if (!named.grids.empty()) {
    require_no_added_grid(sheets, named, query.kind);
    return named;
  }

  std::vector<Candidate> candidates;
  for (const Sheet* sheet : sheets) {
    for (const Reading& reading : survey(*sheet, query.kind))
      candidates.push_back({{sheet, reading.range}, reading.evidence});
  }
  if (candidates.empty()) return whole_sheets(sheets);
  weed(candidates, query.kind.sudoku);
  const Candidate& first = candidates.front();
  if (first.evidence == Reading::Evidence::misfit) {
    throw invalid_input(fmt::format(
        "the numbers at {} fill {} rows and {} columns, which is no {}. Name the grid with --range",
        address(first), first.range.height(), first.range.width(),
        query.kind.sudoku ? "Sudoku of a usual size" : "square"));
  }
  if (candidates.size() > 1) throw doubt(candidates);
  return first.evidence == Reading::Evidence::spaced ? Located{.tables = {first}} : Located{.grids = {first}};
}

}  // namespace hojin::workbook
