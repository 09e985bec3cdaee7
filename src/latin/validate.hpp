#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/errors.hpp"

namespace hojin::latin {

/// Throws unless 1 <= value <= limit. `what` is "the order of a Latin square", say.
inline void require_up_to(std::int64_t value, std::int64_t limit, std::string_view what) {
  if (value >= 1 && value <= limit) return;
  throw invalid_input(std::string(what) + " must be from 1 to " + std::to_string(limit) + ", not " +
                      std::to_string(value));
}

}  // namespace hojin::latin
