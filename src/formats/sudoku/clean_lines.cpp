#include "formats/sudoku/clean_lines.hpp"

#include <cstring>

#include "formats/sudoku/solo.hpp"
#include "formats/text/characters.hpp"

namespace hojin::formats {
namespace {

constexpr std::size_t line_cells = std::tuple_size_v<sudoku::Line>;

/// Whether 81 bytes all lie from `First` to '9', and none is the '/' between '.' and '0'.
/// The first 80 are tested without a branch, which compiles to five rounds of 16-byte vector operations.
template <char First>
bool all_cells_from(const char* bytes) {
  const auto is_stray = [](char byte) {
    return static_cast<int>(static_cast<unsigned char>(byte - First) > '9' - First) |
           static_cast<int>(byte == '/');
  };
  unsigned char stray = 0;
  for (std::size_t at = 0; at < line_cells - 1; ++at) stray |= is_stray(bytes[at]);
  return (stray | is_stray(bytes[line_cells - 1])) == 0;
}

bool starts_with_separator(std::string_view text) { return !text.empty() && contains(",;:\t ", text[0]); }

/// Whether what follows a puzzle on its line can be passed over: no other puzzle, no map of a jigsaw's boxes
/// (whose first cell has a neighbour like itself), and no quotes that may run on to the next line.
bool is_harmless(std::string_view rest) {
  if (rest.size() > line_cells && starts_with_separator(rest)) {
    const char* solution = rest.data() + 1;
    if (!all_cells_from<'1'>(solution) || solution[0] == solution[1] || solution[0] == solution[9])
      return false;
    rest.remove_prefix(1 + line_cells);
  }
  if (rest.empty()) return true;
  return starts_with_separator(rest) && rest.size() < line_cells &&
         std::all_of(rest.begin(), rest.end(), is_ascii) && !contains(rest, '"') && !contains(rest, '\r') &&
         find_solo_id(rest).empty();
}

/// The bytes from the puzzle's end to the next line's start, or 0 if the line is not clean.
std::size_t tail_length(std::string_view tail) {
  if (tail[0] == '\n') return 1;
  if (tail.starts_with("\r\n")) return 2;
  const std::size_t feed = tail.substr(0, longest_clean_line - line_cells).find('\n');
  if (feed == tail.npos) return 0;
  return is_harmless(tail.substr(0, tail[feed - 1] == '\r' ? feed - 1 : feed)) ? feed + 1 : 0;
}

}  // namespace

CleanLines copy_clean_lines(std::string_view text, std::span<sudoku::Line> lines) {
  std::size_t count = 0;
  std::size_t bytes = 0;
  while (count < lines.size() && text.size() - bytes > line_cells) {
    const char* line = text.data() + bytes;
    if (!all_cells_from<'.'>(line)) break;
    const std::size_t tail = tail_length({line + line_cells, text.size() - bytes - line_cells});
    if (tail == 0) break;
    std::memcpy(lines[count++].data(), line, line_cells);
    bytes += line_cells + tail;
  }
  return {count, bytes};
}

}  // namespace hojin::formats
