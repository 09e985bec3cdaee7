#include "hojin/sudoku/explain.hpp"

#include <fmt/core.h>

#include <array>
#include <utility>

#include "sudoku/general.hpp"
#include "sudoku/logic/rate.hpp"
#include "sudoku/logic/reasoner.hpp"

namespace hojin::sudoku {
namespace {

bool is_entry(const Puzzle& puzzle, int cell) {
  return !puzzle.entered.empty() && puzzle.entered[cell] && puzzle.cells.cells()[cell] != 0;
}

/// Makes a cell a blank that may take any digit.
void erase(Puzzle& puzzle, int cell) {
  puzzle.cells.cells()[cell] = 0;
  if (!puzzle.entered.empty()) puzzle.entered[cell] = false;
  if (!puzzle.candidates.empty())
    puzzle.candidates[cell] = static_cast<logic::Mask>(low_bits(puzzle.rules.size()));
}

/// A puzzle as it was set, without a player's work.
class Setting {
 public:
  explicit Setting(const Puzzle& played) : puzzle_(played) {
    require_consistent_sizes(played);
    for (int cell = 0; cell < std::ssize(played.cells.cells()); ++cell) {
      if (is_entry(played, cell)) erase(puzzle_, cell);
    }
    candidates_ = std::exchange(puzzle_.candidates, {});
    require_digits_in_range(puzzle_);
  }

  /// Counts the solutions. If the givens leave a choice, the candidates become part of the puzzle; otherwise
  /// they were a player's notes.
  Solvability settle(StopToken stop) {
    // For one puzzle at a time the general solver is the faster: most of the vector lanes would idle.
    found_ = complete(puzzle_, 2, stop);
    if (found_.count > 1 && !candidates_.empty()) {
      puzzle_.candidates = candidates_;
      found_ = complete(puzzle_, 2, stop);
    }
    if (found_.count == 0) return Solvability::none;
    return found_.count == 1 ? Solvability::unique : Solvability::multiple;
  }

  const Puzzle& puzzle() const { return puzzle_; }
  Grid<int> solution() const { return digits_of(found_, puzzle_.rules); }

 private:
  Puzzle puzzle_;
  std::vector<logic::Mask> candidates_;
  Completions found_;
};

bool assumes_uniqueness(const logic::Rating& rating) {
  return rating.uses(Technique::unique_rectangle) || rating.uses(Technique::unique_loop) ||
         rating.uses(Technique::bug);
}

Step correction(std::string sentence, std::vector<Candidate> wrong = {}) {
  Step step;
  step.sentence = std::move(sentence);
  step.remove = std::move(wrong);
  return step;
}

/// Takes back each entry that is not the solution's, and then all pencil marks that leave the solution out.
void correct(Explanation& explanation, const Grid<int>& solution) {
  Puzzle& position = explanation.start;
  std::vector<std::string> bad_marks;
  for (int cell = 0; cell < std::ssize(solution.cells()); ++cell) {
    const Candidate written = {position.rules.cell(cell), position.cells.cells()[cell]};
    const int right = solution.cells()[cell];
    if (written.digit != 0 && written.digit != right) {
      explanation.steps.push_back(correction(
          fmt::format("The {} entered in {} is wrong, so erase it.", written.digit, written.cell.name()),
          {written}));
      erase(position, cell);
    } else if (written.digit == 0 && !position.candidates.empty() &&
               !logic::has(position.candidates[cell], right - 1)) {
      bad_marks.push_back(written.cell.name());
      erase(position, cell);
    }
  }
  if (bad_marks.empty()) return;
  explanation.steps.push_back(correction(fmt::format(
      "The pencil marks in {} leave out the right digit, so write them afresh.", logic::listed(bad_marks))));
}

/// With several solutions no one entry is to blame, so all are taken back.
void erase_entries(Explanation& explanation) {
  Puzzle& position = explanation.start;
  std::vector<Candidate> entries;
  for (int cell = 0; cell < std::ssize(position.cells.cells()); ++cell) {
    if (!is_entry(position, cell)) continue;
    entries.push_back({position.rules.cell(cell), position.cells.cells()[cell]});
    erase(position, cell);
  }
  explanation.steps.push_back(correction("The entries fit none of the solutions, so erase them.", entries));
}

}  // namespace

std::string_view name(Solvability solvability) {
  constexpr std::array<std::string_view, 3> names = {"none", "unique", "multiple"};
  return names[static_cast<int>(solvability)];
}

Explanation explain(const Puzzle& puzzle, std::size_t max_steps, const Execution& execution) {
  Setting setting(puzzle);
  Explanation explanation = {setting.settle(execution.stop), puzzle, {}};
  if (explanation.solvability == Solvability::none) return explanation;
  const bool unique = explanation.solvability == Solvability::unique;
  if (unique) {
    correct(explanation, setting.solution());
  } else if (!puzzle.entered.empty() && complete(puzzle, 1, execution.stop).count == 0) {
    erase_entries(explanation);
  }

  const Puzzle position = explanation.start;
  logic::Reasoner reasoner(position, {.unique = unique, .worded = true}, execution);
  explanation.start.candidates.resize(puzzle.cells.cells().size());
  for (int cell = 0; cell < std::ssize(puzzle.cells.cells()); ++cell) {
    explanation.start.candidates[cell] = reasoner.board().digits(cell);
  }
  std::vector<Step>& steps = explanation.steps;
  while (steps.size() < max_steps && reasoner.advance()) steps.push_back(reasoner.last().step());
  if (steps.size() > max_steps) steps.resize(max_steps);
  return explanation;
}

Grade grade(const Puzzle& puzzle, const Execution& execution) {
  // Steps that fill the grid without assuming uniqueness prove it, so most puzzles need no search. Chains
  // cost far more than a search, and wait for its verdict.
  Setting setting(puzzle);
  std::optional<logic::Rating> rating =
      logic::rate(setting.puzzle(), logic::band(Difficulty::expert).highest, execution);
  Grade result;
  result.solvability =
      rating && !assumes_uniqueness(*rating) ? Solvability::unique : setting.settle(execution.stop);
  result.puzzle = setting.puzzle();
  if (result.solvability != Solvability::unique) return result;
  if (!rating || !result.puzzle.candidates.empty())
    rating = logic::rate(result.puzzle, logic::top_rating, execution);

  result.rating = logic::from_tenths(rating->tenths);
  if (rating->tenths > 0) result.hardest = rating->hardest;
  for (const int technique : Bits(rating->used)) result.used.push_back(static_cast<Technique>(technique));
  return result;
}

}  // namespace hojin::sudoku
