#pragma once

#include <string>
#include <vector>

#include "formats/workbook/survey.hpp"

namespace hojin::workbook {

/// How the sheets start on which hojin puts results that have no room beside their grid.
inline constexpr std::string_view result_sheet_prefix = "hojin result";
/// Likewise for the solutions at the back of a batch, in each language.
inline constexpr std::string_view solution_sheet_prefix = "Solution";
inline constexpr std::string_view solution_sheet_prefix_ja = "解答";

struct GridQuery {
  GridKind kind;
  /// The values of --sheet and --range; empty if not given.
  std::string sheet = {};
  std::string range = {};
};

struct Area {
  const Sheet* sheet;
  Range range;
};

/// "Sheet1!I7:Q15", which --range takes.
std::string address(const Area& area);

struct Located {
  /// Each is a square.
  std::vector<Area> grids = {};
  /// What may hold puzzles in another form, such as one a row.
  std::vector<Area> tables = {};
};

/// Throws where there is a doubt, listing the readings.
Located locate(const Contents& contents, const GridQuery& query);

}  // namespace hojin::workbook
