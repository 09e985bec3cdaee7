// Files that describe the command. They are written from its table of verbs, so they cannot fall behind.
#pragma once

#include <string>

namespace hojin::app {

std::string man_page();
std::string bash_completion();

}  // namespace hojin::app
