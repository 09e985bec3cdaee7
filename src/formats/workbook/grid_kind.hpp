#pragma once

namespace hojin::workbook {

struct GridKind {
  /// Otherwise a magic or Latin square.
  bool sudoku = false;
  /// A Sudoku's size; 0 if any of the usual ones will do.
  int size = 0;
};

}  // namespace hojin::workbook
