#pragma once

#include <span>
#include <string>
#include <string_view>

#include "frame/arguments.hpp"
#include "hojin/board.hpp"
#include "hojin/execution.hpp"

namespace hojin::app {

/// The bytes of the picture or workbook that `extension` names.
std::string document(std::string_view extension, std::span<const Board> boards,
                     std::span<const Board> solutions, const Arguments& arguments, StopToken stop);

}  // namespace hojin::app
