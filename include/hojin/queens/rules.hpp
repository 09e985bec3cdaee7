#pragma once

#include <array>
#include <string_view>

namespace hojin::queens {

/// What a piece attacks. Every rule puts one piece in each row.
enum class Rule {
  queens,  ///< Columns and diagonals.
  none,    ///< Nothing: all N^N placements.
  rooks,   ///< Columns.
  torus,   ///< Columns, and diagonals that wrap round the edges.
  super,   ///< As a queen and as a knight.
};

/// The names of the rules, in their order.
inline constexpr std::array<std::string_view, 5> rule_names = {"queens", "none", "rooks", "torus", "super"};

/// The ladder of searches, slowest first. `automatic` is the fastest one for the size and rule.
enum class Method { brute, permutation, backtrack, bitmask, mirror, symmetry, automatic };

/// The names of the methods, in their order.
inline constexpr std::array<std::string_view, 7> method_names = {
    "brute", "permutation", "backtrack", "bitmask", "mirror", "symmetry", "auto"};

}  // namespace hojin::queens
