#include "core/boards.hpp"

#include <fmt/core.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cmath>

#include "core/errors.hpp"

namespace hojin {
namespace {

bool inside(const Board& board, Cell cell) {
  return cell.row >= 0 && cell.row < board.order() && cell.column >= 0 && cell.column < board.order();
}

bool parts_fit(const Board& board) {
  const auto fits = [](const std::vector<Board::Label>& labels, int count) {
    return labels.empty() || std::ssize(labels) == count;
  };
  const auto on_board = [&](const std::pair<Cell, Cell>& attack) {
    return inside(board, attack.first) && inside(board, attack.second);
  };
  const int order = board.order();
  return (board.regions.order() == 0 || board.regions.order() == order) && fits(board.row_labels, order) &&
         fits(board.column_labels, order) && fits(board.region_labels, board.regions.order()) &&
         fits(board.diagonal_labels, 2) && std::all_of(board.attacks.begin(), board.attacks.end(), on_board);
}

}  // namespace

std::string_view symbol(Board::Mark mark) {
  switch (mark) {
    case Board::Mark::ok: return "○";
    case Board::Mark::open: return "△";
    case Board::Mark::bad: return "×";
    default: return "";
  }
}

std::uint32_t colour_of(Board::Mark mark) {
  switch (mark) {
    case Board::Mark::ok: return 0x1a7f4b;
    case Board::Mark::open: return 0xb07500;
    case Board::Mark::bad: return 0xc8241b;
    default: return palette::ink;
  }
}

void require_drawable(const Board& board, int max_order) {
  if (board.order() < 1 || board.order() > max_order) {
    throw invalid_input(
        fmt::format("a board of order {} cannot be drawn: the orders are 1 to {}", board.order(), max_order));
  }
  if (!parts_fit(board))
    throw invalid_input("the regions, labels or attacks of a board do not fit its cells");
}

bool walled(const Board& board, Cell first, Cell second) {
  if (!inside(board, first) || !inside(board, second)) return inside(board, first) || inside(board, second);
  return board.regions.order() != 0 && board.regions[first] != board.regions[second];
}

std::optional<std::uint32_t> shade_of(const Board& board, Cell cell) {
  constexpr std::uint32_t blocked = 0xc4c8d0, light_square = 0xf8f1e2, dark_square = 0xd9c3a0,
                          diagonal = 0xe6ecf7;
  if (board.cells[cell].fault) return palette::fault_shade;
  if (board.cells[cell].role == Board::Role::blocked) return blocked;
  if (board.chequered) return (cell.row + cell.column) % 2 == 0 ? light_square : dark_square;
  if (board.diagonals && (cell.row == cell.column || cell.row + cell.column == board.order() - 1))
    return diagonal;
  return std::nullopt;
}

int region_labels_across(const Board& board) { return static_cast<int>(std::sqrt(board.order())); }

std::string printable(std::string_view text) {
  std::string result;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t next = 0; next < text.size();) {
    const std::size_t start = next;
    UChar32 code = 0;
    U8_NEXT(bytes, next, text.size(), code);
    if (code < 0 || U_IS_UNICODE_NONCHAR(code)) {
      result += "\uFFFD";
    } else if (code < 0x20 || (code >= 0x7f && code < 0xa0)) {
      result += ' ';
    } else {
      result += text.substr(start, next - start);
    }
  }
  return result;
}

int character_count(std::string_view text) {
  return static_cast<int>(
      std::count_if(text.begin(), text.end(), [](char byte) { return !U8_IS_TRAIL(byte); }));
}

}  // namespace hojin
