#pragma once

#include <string>

#include "core/errors.hpp"

namespace hojin::queens {

inline void require_size(int size, int largest) {
  if (size >= 1 && size <= largest) return;
  throw invalid_input("N must be from 1 to " + std::to_string(largest) + ", not " + std::to_string(size));
}

}  // namespace hojin::queens
