#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/table.hpp"

namespace hojin::formats {

/// The text of each cell of one Latin or magic square, whether it was a table or a single line.
class SquareCells {
 public:
  /// `digit_per_cell` allows the compact forms of a Latin square.
  SquareCells(Table table, bool digit_per_cell);

  /// Empty if the cells form a square.
  const std::string& error() const { return table_.error; }
  int order() const { return order_; }
  std::string_view operator[](Cell cell) const {
    return table_.is_record() ? words_[cell.row * order_ + cell.column] : table_[cell];
  }
  std::string place(Cell cell = {}) const { return table_.place(table_.is_record() ? Cell{} : cell); }
  SheetOrigin origin() const { return table_.origin(); }

 private:
  Table table_;
  std::vector<std::string_view> words_;  // Of a single line.
  int order_ = 0;
};

/// `_`, `.` or nothing.
inline bool is_blank_cell(std::string_view text) { return text.find_first_not_of("_.") == text.npos; }

/// For a cell that is blank where none may be.
std::string blank_cell_message(Cell cell);

/// Streams the squares of an input as text cells.
///
/// A whole square may stand on one line, with `/` between its rows or, when typed in place, with nothing.
/// With `digit_per_cell`, a row or the whole square may also be a single word, as in `0123` or
/// `0123230132101032`.
class SquareCellReader {
 public:
  SquareCellReader(const Input& input, std::string_view noun, bool digit_per_cell, StopToken stop);

  std::optional<SquareCells> next();
  bool ready() { return tables_.ready(); }
  std::optional<double> share_read() { return tables_.source().share_read(); }

 private:
  TableReader tables_;
  bool digit_per_cell_;
};

}  // namespace hojin::formats
