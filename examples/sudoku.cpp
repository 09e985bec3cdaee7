// Reads a puzzle, grades it, gives a hint, and draws the solution in solution.svg.
#include <fstream>
#include <hojin/render.hpp>
#include <hojin/sudoku.hpp>
#include <iostream>

int main() {
  using namespace hojin;
  const char* text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  sudoku::Reader reader({.kind = Input::Kind::text, .value = text});
  while (const std::optional<sudoku::Record> record = reader.next()) {
    if (!record->puzzle) {
      std::cerr << record->place << ": " << record->error << '\n';
      continue;
    }
    const sudoku::Puzzle& puzzle = *record->puzzle;
    const sudoku::Solutions found = sudoku::solve(puzzle);
    if (found.count != 1) continue;
    std::cout << "rating " << sudoku::grade(puzzle).rating << '\n';
    std::cout << sudoku::explain(puzzle, 1).steps.at(0).sentence << '\n';
    const std::vector<Board> boards = {sudoku::to_board(puzzle, found.first)};
    std::ofstream("solution.svg") << picture(PictureFormat::svg, boards);
  }
}
