#pragma once

#include "frame/verb.hpp"

namespace hojin::app {

Group trace_group();

}  // namespace hojin::app
