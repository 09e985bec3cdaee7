#include "sudoku/output.hpp"

namespace hojin::app {

std::vector<std::string_view> puzzle_formats() { return {"line", "grid", "solo"}; }

sudoku::Format puzzle_format(Context& context) {
  using sudoku::Format;
  const std::string& name = context.results().format();
  return name == "line"   ? Format::line
         : name == "grid" ? Format::grid
         : name == "solo" ? Format::solo
                          : Format::plain;
}

void append_puzzle(std::string& text, const sudoku::Puzzle& puzzle, sudoku::Format format,
                   std::string_view remark) {
  const bool grid = format == sudoku::Format::grid;
  text += to_text(puzzle, format);
  if (!remark.empty()) text.append(grid ? "\n# " : " ").append(remark);
  text += grid ? "\n\n" : "\n";
}

}  // namespace hojin::app
