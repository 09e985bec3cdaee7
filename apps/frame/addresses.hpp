#pragma once

#include <string>
#include <string_view>

#include "hojin/input.hpp"

namespace hojin::app {

/// For a grid on a worksheet, follows each cell's name in the text with its address: `r7c1 (I13)`.
std::string with_addresses(std::string_view text, const SheetOrigin& origin);

}  // namespace hojin::app
