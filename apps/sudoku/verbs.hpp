#pragma once

#include "frame/verb.hpp"

namespace hojin::app {

Group sudoku_group();

}  // namespace hojin::app
