#include "queens/verbs.hpp"

namespace hojin::app {

Group queens_group() {
  Group group{"queens", "Count, list, solve, check and complete N-Queens boards", {}};
  group.verbs.push_back(queens_count_verb());
  group.verbs.push_back(queens_list_verb());
  group.verbs.push_back(queens_solve_verb());
  group.verbs.push_back(queens_check_verb());
  group.verbs.push_back(queens_complete_verb());
  group.verbs.push_back(queens_compare_verb());
  return group;
}

}  // namespace hojin::app
