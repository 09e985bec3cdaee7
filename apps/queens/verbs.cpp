#include "queens/verbs.hpp"

namespace hojin::app {

Group queens_group() {
  Group group{"queens", "Count, list, solve, check and complete N-Queens boards", {}};
  return group;
}

}  // namespace hojin::app
