#pragma once

#include <string_view>
#include <vector>

namespace hojin::sudoku {

/// A way of making progress that a person could follow, in rising order of its lowest rating.
enum class Technique {
  /// Not a deduction: takes back a player's wrong entry or pencil marks.
  correction,
  full_house,
  hidden_single,
  direct_pointing,
  direct_claiming,
  direct_hidden_pair,
  naked_single,
  direct_hidden_triple,
  pointing,
  claiming,
  naked_pair,
  x_wing,
  hidden_pair,
  naked_triple,
  swordfish,
  hidden_triple,
  skyscraper,
  two_string_kite,
  turbot_fish,
  xy_wing,
  grouped_turbot_fish,
  xyz_wing,
  unique_rectangle,
  unique_loop,
  naked_quad,
  jellyfish,
  hidden_quad,
  three_strong_links,
  wxyz_wing,
  bug,
  vwxyz_wing,
  aligned_pair_exclusion,
  x_cycle,
  xy_cycle,
  x_chain,
  xy_chain,
  alternating_cycle,
  alternating_chain,
  aligned_triple_exclusion,
  nishio,
  cell_forcing_chains,
  unit_forcing_chains,
  dynamic_forcing_chains,
  /// The last resort: a digit found by search.
  trial,
};

/// Every technique that a puzzle can need: all but `correction`.
std::vector<Technique> techniques();

/// "hidden single", "XY-wing" and so on.
std::string_view name(Technique technique);

/// The technique of that name, whatever its case, spaces and hyphens. Throws, listing the names, for others.
Technique parse_technique(std::string_view text);

/// A range of ratings; see difficulty_of().
enum class Difficulty { easy, medium, hard, expert, extreme };

/// Easy up to 1.5, medium up to 2.5, hard up to 4.4, expert up to 6.4, and extreme above.
Difficulty difficulty_of(double rating);

/// "easy", "medium", "hard", "expert" or "extreme".
std::string_view name(Difficulty difficulty);

/// The difficulty of that name, in any case. Throws, listing the names, for others.
Difficulty parse_difficulty(std::string_view text);

}  // namespace hojin::sudoku
