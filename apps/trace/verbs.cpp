#include "trace/verbs.hpp"

namespace hojin::app {

Group trace_group() {
  Group group{"trace", "Watch a plain search step by step", {}};
  return group;
}

}  // namespace hojin::app
