#include <algorithm>
#include <charconv>

#include "hojin/magic/writer.hpp"

namespace hojin {
namespace {

using latin::Format;

/// Appends each row through `put(position, value)`, which writes at most `width` bytes and returns their end.
template <class T, class Put>
void append_rows(std::string& text, const Grid<T>& grid, Format format, std::size_t width, Put put) {
  const int order = grid.order();
  for (int row = 0; row < order; ++row) {
    const std::size_t start = text.size();
    text.resize(start + (width + 1) * order);
    char* end = text.data() + start;
    for (int column = 0; column < order; ++column) {
      end = put(end, grid(row, column));
      *end++ = format == Format::csv ? ',' : ' ';
    }
    text.resize(end - 1 - text.data());
    text += format == Format::line && row + 1 < order ? " / " : "\n";
  }
}

}  // namespace

void latin::append_text(std::string& text, const Square& square, Format format, int base) {
  constexpr std::size_t width = 11;
  if (format == Format::line && square.order() + base <= 10) {
    const std::size_t start = text.size();
    text.resize(start + square.cells().size() + 1, '\n');
    std::ranges::transform(square.cells(), text.data() + start, [=](int symbol) {
      return static_cast<char>(symbol == blank ? '.' : '0' + base + symbol);
    });
    return;
  }
  append_rows(text, square, format, width, [=](char* position, int symbol) {
    if (symbol != blank) return std::to_chars(position, position + width, symbol + base).ptr;
    *position = '.';
    return position + 1;
  });
}

void magic::append_text(std::string& text, const Square& square, Format format) {
  constexpr std::size_t width = 20;
  append_rows(text, square, format, width, [](char* position, std::int64_t number) {
    return std::to_chars(position, position + width, number).ptr;
  });
}

}  // namespace hojin
