#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hojin/execution.hpp"
#include "hojin/latin/square.hpp"
#include "hojin/magic/square.hpp"

namespace hojin::magic {

/// All but the first and `normal` imply `magic`.
enum class Property {
  semi_magic,  ///< Rows and columns have one sum.
  magic,       ///< So do both diagonals.
  normal,      ///< The entries are 1 to order².
  associative,
  pandiagonal,
  most_perfect,
  bimagic,    ///< The squares of the entries have equal line sums too.
  trimagic,   ///< And so do their cubes.
  two_seeds,  ///< It is order·A + B + 1 for diagonal Latin squares A and B.
};

/// "semi-magic", "most-perfect", "made of two seeds" and so on.
std::string_view name(Property property);

/// A number that stands in several cells.
struct Repeat {
  std::string number;
  std::vector<Cell> cells;
};

/// Numbers are decimal strings, exact at any size.
struct Report {
  /// What each line should add up to: `normal_sum` if the square is normal, else the commonest sum.
  std::string sum;
  /// In the order of latin::lines.
  std::vector<std::string> line_sums;
  /// Smallest first.
  std::vector<Repeat> repeats;
  std::vector<Property> properties;

  bool has(Property property) const;
};

/// Sums the lines and finds the properties. A square with repeats has none, unless they are allowed.
Report check(const Square& square, bool allow_repeats = false, StopToken stop = {});

/// The same for integers of any size, each as decimal digits with an optional minus. Throws on other text.
Report check(const Grid<std::string>& square, bool allow_repeats = false, StopToken stop = {});

}  // namespace hojin::magic
