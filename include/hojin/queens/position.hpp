#pragma once

#include <functional>
#include <span>
#include <vector>

#include "hojin/grid.hpp"

namespace hojin::queens {

/// The largest board that is solved, checked, completed or read.
inline constexpr int max_size = 20'000'000;

/// A full board: the column of each row's queen, from 0.
using Placement = std::vector<int>;

/// Receives boards one at a time, and returns whether it wants more.
using Visitor = std::function<bool(std::span<const int> placement)>;

/// Any queens on a board, whether or not they attack one another, and the cells where none may stand.
class Position {
 public:
  /// A cell named twice counts once. Throws if the size is not from 1 to `max_size` or a cell is off the
  /// board.
  explicit Position(int size, std::vector<Cell> queens = {}, std::vector<Cell> blocked = {});

  /// A queen in each row. Throws as the constructor does.
  static Position of(std::span<const int> placement);

  int size() const { return size_; }
  /// In reading order.
  const std::vector<Cell>& queens() const { return queens_; }
  /// In reading order.
  const std::vector<Cell>& blocked() const { return blocked_; }

  bool is_blocked(Cell cell) const;

  friend bool operator==(const Position&, const Position&) = default;

 private:
  int size_;
  std::vector<Cell> queens_;
  std::vector<Cell> blocked_;
};

}  // namespace hojin::queens
