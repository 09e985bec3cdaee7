#include "frame/verb.hpp"
#include "job/verbs.hpp"
#include "queens/verbs.hpp"
#include "squares/verbs.hpp"
#include "sudoku/verbs.hpp"
#include "trace/verbs.hpp"

namespace hojin::app {

std::vector<Group> groups() {
  return {sudoku_group(), magic_group(), latin_group(), queens_group(), trace_group(), job_group()};
}

}  // namespace hojin::app
