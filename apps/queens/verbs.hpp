#pragma once

#include "frame/verb.hpp"

namespace hojin::app {

Group queens_group();

}  // namespace hojin::app
