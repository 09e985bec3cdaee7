#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "formats/row.hpp"

namespace hojin::formats {

/// The rows in one whole JSON value. An array of numbers is a row, a string holds lines, and a gap follows
/// an array of arrays. Of an object, the first of `keys` that it has is read; else every member that may be
/// a puzzle. Malformed JSON gives one broken row.
std::vector<Row> json_rows(std::string_view text, std::span<const std::string_view> keys);

/// In a list of strings, one this long is a line rather than a cell.
inline constexpr std::size_t shortest_json_line = 4;

}  // namespace hojin::formats
