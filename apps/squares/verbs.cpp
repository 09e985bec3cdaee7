#include "squares/verbs.hpp"

namespace hojin::app {

Group magic_group() {
  Group group{"magic", "Make, check, complete and count magic squares", {}};
  return group;
}

Group latin_group() {
  Group group{"latin", "Make, check, complete and count Latin squares", {}};
  return group;
}

}  // namespace hojin::app
