#pragma once

#include <string>

#include "core/errors.hpp"

namespace hojin::queens {

inline void require_size(int size, int largest) {
  if (size >= 1 && size <= largest) return;
  throw invalid_input("N must be from 1 to " + std::to_string(largest) + ", not " + std::to_string(size));
}

/// Pólya (1918): queens fit on a torus just when its size is divisible by neither 2 nor 3.
constexpr bool torus_has_solution(int size) { return size % 2 != 0 && size % 3 != 0; }

}  // namespace hojin::queens
