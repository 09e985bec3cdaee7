#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "frame/context.hpp"
#include "hojin/sudoku/writer.hpp"

namespace hojin::app {

/// The values of --format for a verb that prints puzzles or solutions.
std::vector<std::string_view> puzzle_formats();
sudoku::Format puzzle_format(Context& context);

/// `format`, or pencilmarks if candidates are part of the puzzle.
sudoku::Format keeping_candidates(const sudoku::Puzzle& puzzle,
                                  sudoku::Format format = sudoku::Format::plain);
/// The puzzle for a column of a line. A classic 9×9 keeps its candidates, and any other its rules.
std::string column_text(const sudoku::Puzzle& puzzle);

/// Appends a puzzle and its line end. A `remark` follows on the same line, or under a grid as a comment.
void append_puzzle(std::string& text, const sudoku::Puzzle& puzzle, sudoku::Format format,
                   std::string_view remark = "", sudoku::Symbols symbols = sudoku::Symbols::automatic);

}  // namespace hojin::app
