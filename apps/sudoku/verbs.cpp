#include "sudoku/verbs.hpp"

namespace hojin::app {

Group sudoku_group() {
  Group group{"sudoku", "Check, solve, count, generate, grade and explain Sudoku", {}};
  return group;
}

}  // namespace hojin::app
