#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>
#include <string>
#include <vector>

#include "core/bits.hpp"
#include "core/random.hpp"
#include "hojin/sudoku/explain.hpp"
#include "hojin/sudoku/solve.hpp"
#include "sudoku/general.hpp"
#include "sudoku/logic/rate.hpp"
#include "support/data.hpp"

namespace hojin::sudoku {
namespace {

/// A random puzzle from which no given can be taken, or with `blanks` blanks if that comes first.
Puzzle random_unique_puzzle(const Rules& rules, Random& random, int blanks) {
  Puzzle puzzle(rules);
  puzzle.cells = digits_of(hojin::complete(unit_system(rules), candidates_of(puzzle), 1, {}, &random), rules);
  for (const int cell : random.permutation(rules.size() * rules.size())) {
    const int digit = std::exchange(puzzle.cells.cells()[cell], 0);
    if (solve(puzzle).count > 1) {
      puzzle.cells.cells()[cell] = digit;
    } else if (--blanks == 0) {
      break;
    }
  }
  return puzzle;
}

/// Boxes that step one cell to the right from each row to the next, and wrap round.
Rules staircase_rules() {
  Grid<int> labels(9);
  for (int row = 0; row < 9; ++row) {
    for (int column = 0; column < 9; ++column) labels(row, column) = row / 3 * 3 + (column + row % 3) % 9 / 3;
  }
  return Rules::jigsaw(labels);
}

/// Plays the steps as a reader would, and checks that each uses only candidates that are still there.
class Replay {
 public:
  explicit Replay(Puzzle start) : position_(std::move(start)) {}

  void play(const Step& step) {
    SCOPED_TRACE(step.sentence);
    EXPECT_FALSE(step.place.empty() && step.remove.empty());
    EXPECT_FALSE(step.pattern.empty());
    for (const std::vector<Candidate>* list : {&step.pattern, &step.place, &step.remove}) {
      for (const Candidate& candidate : *list)
        EXPECT_TRUE(marks(candidate.cell) >> (candidate.digit - 1) & 1);
    }
    for (const Candidate& gone : step.remove) strike(gone);
    for (const Candidate& placed : step.place) place(placed);
  }

  const Grid<int>& cells() const { return position_.cells; }

 private:
  int index(Cell cell) const { return cell.row * position_.rules.size() + cell.column; }
  std::uint32_t& marks(Cell cell) { return position_.candidates[index(cell)]; }
  void strike(Candidate candidate) { marks(candidate.cell) &= ~(1U << (candidate.digit - 1)); }

  void place(Candidate placed) {
    position_.cells[placed.cell] = placed.digit;
    marks(placed.cell) = 0;
    for (const Unit& unit : position_.rules.units()) {
      if (!std::binary_search(unit.cells.begin(), unit.cells.end(), index(placed.cell))) continue;
      for (const int cell : unit.cells) strike({position_.rules.cell(cell), placed.digit});
    }
  }

  Puzzle position_;
};

void expect_true_of(const Grid<int>& solution, const Step& step) {
  for (const Candidate& placed : step.place) EXPECT_EQ(solution[placed.cell], placed.digit) << step.sentence;
  for (const Candidate& gone : step.remove) EXPECT_NE(solution[gone.cell], gone.digit) << step.sentence;
}

/// No step contradicts the solution, the steps reach it, and the grade is that of the hardest.
Grade expect_solved_soundly(const Puzzle& puzzle) {
  const Grid<int> solution = solve(puzzle).first;
  const Explanation explanation = explain(puzzle);
  Replay replay(explanation.start);
  double rating = 0;
  for (const Step& step : explanation.steps) {
    expect_true_of(solution, step);
    replay.play(step);
    rating = std::max(rating, step.rating);
  }
  EXPECT_TRUE(replay.cells() == solution);
  Grade graded = grade(puzzle);
  EXPECT_EQ(graded.rating, rating);
  return graded;
}

TEST(Logic, NoStepContradictsTheSolutionUnderAnyRules) {
  struct Shape {
    Rules rules;
    int puzzles;
    int blanks;
  };
  const std::vector<Shape> shapes = {
      {Rules::of_size(4), 10, 16},  {Rules::boxes(3, 2), 20, 36}, {Rules::of_size(6, true), 20, 36},
      {Rules::of_size(8), 20, 64},  {Rules(), 100, 81},           {Rules::of_size(9, true), 10, 60},
      {staircase_rules(), 10, 81},  {Rules::of_size(12), 2, 92},  {Rules::of_size(16), 1, 150},
      {Rules::of_size(25), 1, 250},
  };
  for (std::size_t shape = 0; shape < shapes.size(); ++shape) {
    for (int seed = 0; seed < shapes[shape].puzzles; ++seed) {
      SCOPED_TRACE("shape " + std::to_string(shape) + ", seed " + std::to_string(seed));
      Random random(seed, shape);
      expect_solved_soundly(random_unique_puzzle(shapes[shape].rules, random, shapes[shape].blanks));
    }
  }
}

TEST(Logic, AgreesWithThePublishedBank) {
  SKIP_WITHOUT_DATA();
  int puzzles = 0;
  int agreed = 0;
  for (const std::string& line : testing::data_lines("sudoku/rated.txt")) {
    const double published = std::stod(line.substr(94));
    if (published > 5.6) continue;
    ++puzzles;
    agreed += grade(Puzzle::from_line(std::string_view(line).substr(13, 81))).rating == published ? 1 : 0;
  }
  EXPECT_GE(agreed, puzzles * 0.98);
}

}  // namespace
}  // namespace hojin::sudoku
