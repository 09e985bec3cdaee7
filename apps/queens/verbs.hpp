#pragma once

#include "frame/verb.hpp"

namespace hojin::app {

Group queens_group();

Verb queens_count_verb();
Verb queens_list_verb();
Verb queens_solve_verb();
Verb queens_check_verb();
Verb queens_complete_verb();
Verb queens_compare_verb();

}  // namespace hojin::app
