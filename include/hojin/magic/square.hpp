#pragma once

#include <cstdint>
#include <string_view>

#include "hojin/grid.hpp"

namespace hojin::magic {

using Square = Grid<std::int64_t>;

/// A family of magic squares.
enum class Kind {
  any,
  associative,   ///< Cells opposite each other about the centre have a constant sum.
  pandiagonal,   ///< The broken diagonals have the magic sum too.
  most_perfect,  ///< Every 2×2 block has one sum, and so has every pair half a diagonal apart.
};

/// "any", "associative", "pandiagonal" or "most-perfect".
constexpr std::string_view name(Kind kind) {
  switch (kind) {
    case Kind::associative: return "associative";
    case Kind::pandiagonal: return "pandiagonal";
    case Kind::most_perfect: return "most-perfect";
    default: return "any";
  }
}

/// What each line adds up to when a square holds 1 to order².
constexpr std::int64_t normal_sum(std::int64_t order) { return order * (order * order + 1) / 2; }

}  // namespace hojin::magic
