#include "formats/workbook/rows.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/errors.hpp"
#include "formats/workbook/frames.hpp"
#include "formats/workbook/package.hpp"

namespace hojin::workbook {
namespace {

using formats::Row;
using formats::SheetArea;

class RowMaker {
 public:
  explicit RowMaker(std::shared_ptr<const std::string> workbook) : workbook_(std::move(workbook)) {}

  void add_grid(const Area& grid) {
    const auto area = std::make_shared<SheetArea>(SheetArea{{workbook_, grid.sheet->name, grid.range.first},
                                                            grid.range.first.column,
                                                            drawn_rules(*grid.sheet, grid.range)});
    for (int row = grid.range.first.row; row <= grid.range.last.row; ++row)
      add_row(grid, row, grid.range.last.column, area);
  }

  /// A run of empty rows counts as one, and a row ends at its last value.
  void add_table(const Area& table) {
    const auto area =
        std::make_shared<SheetArea>(SheetArea{{workbook_, table.sheet->name}, table.range.first.column});
    std::vector<Cell> row_ends;
    for (const SheetCell& cell : table.sheet->cells) {
      if (!table.range.contains(cell.at) || (cell.text.empty() && cell.formula == Formula::none)) continue;
      if (row_ends.empty() || row_ends.back().row != cell.at.row) row_ends.emplace_back();
      row_ends.back() = cell.at;
    }
    int next_row = -1;
    for (const Cell end : row_ends) {
      if (end.row != next_row) rows_.emplace_back(Row::Kind::gap, "").area = area;
      add_row(table, end.row, end.column, area);
      next_row = end.row + 1;
    }
  }

  std::vector<Row> rows() && { return std::move(rows_); }

 private:
  void add_row(const Area& from, int row, int last_column, const std::shared_ptr<const SheetArea>& area) {
    std::vector<std::string> texts;
    for (int column = from.range.first.column; column <= last_column; ++column) {
      const SheetCell cell = from.sheet->cell({row, column});
      if (cell.formula == Formula::unsaved) {
        throw invalid_input(fmt::format(
            "{} has a formula with no saved value; open the workbook in a spreadsheet program and save it",
            address(Area{from.sheet, {cell.at, cell.at}})));
      }
      // One stored text may stand in many cells, so the size of the file does not bound this.
      bytes_ += cell.text.size();
      if (++cells_ > max_cells || bytes_ > max_unzipped_bytes) {
        throw invalid_input(fmt::format("{} is past the limit of {} cells or {} MB of text", address(from),
                                        max_cells, max_unzipped_bytes / 1'000'000));
      }
      texts.emplace_back(cell.text);
    }
    Row& made = rows_.emplace_back(Row::from_cells(texts));
    made.line = static_cast<std::uint64_t>(row) + 1;
    made.area = area;
  }

  std::shared_ptr<const std::string> workbook_;
  std::vector<Row> rows_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

std::vector<Row> read_rows(formats::Source& source, const GridQuery& query) {
  const auto bytes = std::make_shared<const std::string>(source.all_bytes(max_file_bytes));
  try {
    const Contents contents = read_contents(*bytes);
    const Located located = locate(contents, query);
    RowMaker maker(bytes);
    for (const Area& grid : located.grids) maker.add_grid(grid);
    for (const Area& table : located.tables) maker.add_table(table);
    return std::move(maker).rows();
  } catch (const Error& error) {
    throw Error(error.kind(), source.name() + ": " + error.what());
  }
}

}  // namespace hojin::workbook
