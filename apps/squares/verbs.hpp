#pragma once

#include "frame/verb.hpp"

namespace hojin::app {

Group magic_group();
Group latin_group();

}  // namespace hojin::app
