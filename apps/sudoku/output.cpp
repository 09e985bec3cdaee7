#include "sudoku/output.hpp"

#include <array>
#include <utility>

namespace hojin::app {

std::vector<std::string_view> puzzle_formats() { return {"line", "grid", "solo"}; }

sudoku::Format puzzle_format(Context& context) {
  using sudoku::Format;
  constexpr std::array<std::pair<std::string_view, Format>, 7> named = {{{"line", Format::line},
                                                                         {"grid", Format::grid},
                                                                         {"sdk", Format::sdk},
                                                                         {"sdm", Format::sdm},
                                                                         {"opensudoku", Format::opensudoku},
                                                                         {"pencilmark", Format::pencilmark},
                                                                         {"solo", Format::solo}}};
  for (const auto& [name, format] : named) {
    if (name == context.results().format()) return format;
  }
  return Format::plain;
}

sudoku::Format keeping_candidates(const sudoku::Puzzle& puzzle, sudoku::Format format) {
  return puzzle.candidates.empty() ? format : sudoku::Format::pencilmark;
}

std::string column_text(const sudoku::Puzzle& puzzle) {
  return to_text(puzzle, puzzle.rules.is_classic_9x9() ? keeping_candidates(puzzle) : sudoku::Format::plain);
}

void append_puzzle(std::string& text, const sudoku::Puzzle& puzzle, sudoku::Format format,
                   std::string_view remark, sudoku::Symbols symbols) {
  const bool grid = !file_parts(format).between.empty();
  text += to_text(puzzle, format, symbols);
  if (!remark.empty()) text.append(grid ? "\n# " : " ").append(remark);
  text += grid ? "\n\n" : "\n";
}

}  // namespace hojin::app
