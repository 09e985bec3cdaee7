#pragma once

#include "frame/verb.hpp"

namespace hojin::app {

Group job_group();

}  // namespace hojin::app
