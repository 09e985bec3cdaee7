#include "formats/workbook/frames.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace hojin::workbook {
namespace {

/// Sets of points that grow by joining. Each is known by one of its points.
class Components {
 public:
  void join(Cell first, Cell second) {
    const std::size_t root = root_of(number_of(first));
    parents_[root_of(number_of(second))] = root;
  }

  std::size_t component(Cell point) { return root_of(number_of(point)); }
  const std::vector<Cell>& points() const { return points_; }

 private:
  std::size_t number_of(Cell point) {
    const auto key = std::int64_t{point.row} * (sheet_columns + 1) + point.column;
    const auto [place, added] = numbers_.try_emplace(key, points_.size());
    if (added) {
      points_.push_back(point);
      parents_.push_back(place->second);
    }
    return place->second;
  }

  std::size_t root_of(std::size_t number) {
    while (parents_[number] != number) number = parents_[number] = parents_[parents_[number]];
    return number;
  }

  std::unordered_map<std::int64_t, std::size_t> numbers_;
  std::vector<Cell> points_;
  std::vector<std::size_t> parents_;
};

bool thick(Borders::Line line) { return line == Borders::Line::thick; }

/// Each cell's box, from 0 in reading order.
Grid<int> boxes_of(const Grid<Borders>& borders) {
  const int order = borders.order();
  Components cells;
  for (int row = 0; row < order; ++row) {
    for (int column = 0; column < order; ++column) {
      const Borders& here = borders(row, column);
      if (row > 0 && !thick(here.top) && !thick(borders(row - 1, column).bottom))
        cells.join({row - 1, column}, {row, column});
      if (column > 0 && !thick(here.left) && !thick(borders(row, column - 1).right))
        cells.join({row, column - 1}, {row, column});
    }
  }
  Grid<int> boxes(order);
  std::map<std::size_t, int> numbers;
  for (int index = 0; index < order * order; ++index) {
    const std::size_t component = cells.component({index / order, index % order});
    boxes.cells()[index] = numbers.try_emplace(component, static_cast<int>(numbers.size())).first->second;
  }
  return boxes;
}

}  // namespace

std::vector<Range> square_frames(const Sheet& sheet) {
  Components corners;  // A point is named by the cell whose top left corner it is.
  for (const SheetCell& cell : sheet.cells) {
    const auto [row, column] = cell.at;
    if (cell.borders.top != Borders::Line::none) corners.join({row, column}, {row, column + 1});
    if (cell.borders.left != Borders::Line::none) corners.join({row, column}, {row + 1, column});
    if (cell.borders.right != Borders::Line::none) corners.join({row, column + 1}, {row + 1, column + 1});
    if (cell.borders.bottom != Borders::Line::none) corners.join({row + 1, column}, {row + 1, column + 1});
  }
  std::map<std::size_t, Range> extents;
  for (const Cell point : corners.points()) {
    Range& extent = extents.try_emplace(corners.component(point), Range{point, point}).first->second;
    extent = extent.joined(point);
  }
  std::vector<Range> frames;
  for (const auto& [component, extent] : extents) {
    if (extent.height() == extent.width()) frames.push_back(Range::square(extent.first, extent.height() - 1));
  }
  return frames;
}

std::optional<sudoku::Rules> drawn_rules(const Sheet& sheet, const Range& square) {
  const int order = square.height();
  if (order < 4 || order > sudoku::max_size) return std::nullopt;
  Grid<Borders> borders(order);
  bool diagonals = true;
  for (int row = 0; row < order; ++row) {
    for (int column = 0; column < order; ++column) {
      borders(row, column) = sheet.cell({square.first.row + row, square.first.column + column}).borders;
    }
    diagonals = diagonals && borders(row, row).falling && borders(row, order - 1 - row).rising;
  }
  const Grid<int> boxes = boxes_of(borders);
  for (int box = 0; box < order; ++box) {
    if (std::count(boxes.cells().begin(), boxes.cells().end(), box) != order) return std::nullopt;
  }
  for (int box_rows = 1; box_rows <= order; ++box_rows) {
    const int box_columns = order / box_rows;
    bool regular = order % box_rows == 0;
    for (int index = 0; regular && index < order * order; ++index) {
      regular = boxes.cells()[index] == index / order / box_rows * box_rows + index % order / box_columns;
    }
    if (!regular) continue;
    if (box_rows == 1 || box_columns == 1) return std::nullopt;
    return sudoku::Rules::boxes(box_rows, box_columns, diagonals);
  }
  return sudoku::Rules::jigsaw(boxes, diagonals);
}

}  // namespace hojin::workbook
