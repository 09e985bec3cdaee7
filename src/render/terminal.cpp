#include "hojin/render.hpp"

namespace hojin {

std::string terminal_text(const Board& board, bool) {
  std::string text;
  for (int row = 0; row < board.order(); ++row) {
    for (int column = 0; column < board.order(); ++column) text += board.cells(row, column).text + " ";
    text += '\n';
  }
  return text;
}

}  // namespace hojin
