#pragma once

#include <functional>

#include "hojin/execution.hpp"
#include "hojin/latin/square.hpp"
#include "hojin/plan.hpp"

namespace hojin::latin {

/// Which Latin squares to count or list. Their symbols are 0 to order - 1.
struct Family {
  int order = 1;
  /// Only those whose two diagonals also hold every symbol.
  bool diagonal = false;
  /// Only those whose first row reads 0, 1, 2, ...: one in order!.
  bool first_row_fixed = false;
};

/// The count of a family, to be run by `hojin::count`.
/// Orders past 8, or 9 for diagonal squares, throw an Error of kind `out_of_reach`.
Plan count_plan(const Family& family);

/// Shows `visit` the squares in lexicographic order, until it returns false.
/// Orders past 16 throw an Error of kind `out_of_reach`.
void list(const Family& family, const std::function<bool(const Square&)>& visit, StopToken stop = {});

}  // namespace hojin::latin
