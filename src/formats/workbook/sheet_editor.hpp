#pragma once

#include <map>
#include <vector>

#include "formats/workbook/layout.hpp"

namespace hojin::workbook {

/// Changes cells in the XML of a worksheet, and nothing else in it.
class SheetEditor {
 public:
  /// An empty sheet without grid lines that prints on one page. Its cells fit `digits` digits.
  static std::string tidy_part(int columns, int digits);

  SheetEditor(Node worksheet, Styles& styles);

  bool is_merged(Cell at) const;
  void apply(const Edit& edit);

 private:
  Node row_at(int index);
  int inherited_style(Node row, int column) const;
  void widen_dimension(Cell at);

  Node worksheet_;
  Node sheet_data_;
  Styles& styles_;
  std::map<int, Node> rows_;
  std::vector<Range> merges_;
};

}  // namespace hojin::workbook
