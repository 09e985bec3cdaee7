#include "formats/text/json_stream.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "formats/text/characters.hpp"
#include "formats/text/json_rows.hpp"

namespace hojin::formats {
namespace {

constexpr std::size_t large_object = 1 << 20;

bool names_variant(std::string_view json) { return contains(lowered(json), "\"variant\""); }

/// A flat array is split like a line. That keeps huge numbers exact, and takes Python's, NumPy's and
/// MATLAB's arrays too.
std::vector<Row> flat_array_rows(std::string_view array) {
  std::string items(trimmed(array.substr(1, array.size() - 2)));
  std::replace_if(items.begin(), items.end(), is_space, ' ');
  std::vector<Row> rows;
  for_each_piece(
      items, [](char byte) { return byte == ';'; },
      [&](std::string_view line) { rows.push_back(Row::from_line(line)); });
  return rows;
}

}  // namespace

std::optional<std::vector<Row>> JsonStream::step(bool last) {
  if (scan_.length == 0) {
    lines_.skip(std::min(lines_.window().find_first_not_of(" \t\r\n,"), lines_.window().size()));
  }
  const std::string_view text = lines_.window();
  const std::uint64_t line = lines_.number();
  const std::optional<bool> list = text.empty()                          ? std::nullopt
                                   : scan_.length > 0 || scan_.depth > 0 ? false
                                                                         : opens_list(text);
  if (!list && !last) return std::nullopt;

  std::vector<Row> rows;
  if (text.empty()) {
    rows.emplace_back(Row::Kind::broken, "malformed JSON: a bracket is never closed");
    depth_ = 0;
    object_depth_.reset();
    scan_ = {};
  } else if (text.front() == ']' && depth_ > 0 && scan_.depth == 0) {
    rows.emplace_back(Row::Kind::gap, "");
    lines_.skip(1);
    if (--depth_ == object_depth_) scan_.depth = 1;
  } else if (list.value_or(false)) {
    require_depth(++depth_);
    lines_.skip(1);
  } else {
    const bool whole = scan_value(text);
    if (enter_long_member(text)) return rows;
    if (!whole && !last) return std::nullopt;
    rows = value_rows(text.substr(0, scan_.length));
    if (depth_ == object_depth_) object_depth_.reset();
    lines_.skip(std::exchange(scan_, {}).length);
  }
  for (Row& row : rows) row.line = line;
  return rows;
}

/// Steps into the array of a large object, if that is one of the members that hold puzzles.
bool JsonStream::enter_long_member(std::string_view text) {
  if (scan_.length < large_object || scan_.member == 0 || object_depth_ || text.front() != '{') return false;
  const std::size_t member = std::exchange(scan_.member, 0);
  const std::string before = lowered(text.substr(0, member));
  const std::string_view named = std::string_view(before).substr(0, before.rfind('"'));
  const std::string_view key = named.substr(named.rfind('"') + 1);
  const bool wanted = std::find(keys_.begin(), keys_.end(), key) != keys_.end() && !names_variant(before);
  if (!wanted || opens_list(text.substr(member)) != true) return false;
  lines_.skip(member + 1);
  scan_ = {};
  object_depth_ = depth_++;
  return true;
}

/// Whether the text opens an array of arrays, of objects or of lines. Nothing if it is too short to tell.
std::optional<bool> JsonStream::opens_list(std::string_view text) const {
  if (text.front() != '[') return false;
  const std::size_t start = text.find_first_not_of(" \t\r\n", 1);
  if (start == text.npos) return std::nullopt;
  if (text[start] != '"' || depth_ > 0) return text[start] == '[' || text[start] == '{';
  const std::string_view item = text.substr(start + 1, shortest_json_line);
  if (contains(item, '"')) return false;
  return item.size() == shortest_json_line ? std::optional(true) : std::nullopt;
}

/// Returns true once `scan_.length` is that of the value. A line that breaks off ends it too, so that one bad
/// line of JSON Lines does not swallow the rest.
bool JsonStream::scan_value(std::string_view text) {
  while (scan_.length < text.size()) {
    const char byte = text[scan_.length];
    if (scan_.length > 0) {
      const bool next_object =
          byte == '{' && text[scan_.length - 1] == '\n' && !contains("[,:", scan_.last_mark);
      const bool bare_value_ends = scan_.depth == 0 && contains(",]\n", byte);
      if (scan_.in_string ? byte == '\n' : next_object || bare_value_ends) return true;
    }
    ++scan_.length;
    if (!is_space(byte)) scan_.last_mark = byte;
    if (scan_.in_string) {
      scan_.in_string = scan_.escaped || byte != '"';
      scan_.escaped = !scan_.escaped && byte == '\\';
    } else if (byte == '"') {
      scan_.in_string = true;
    } else if (byte == '[' || byte == '{') {
      scan_.nested = scan_.depth > 0 || scan_.nested;
      if (scan_.depth == 1 && scan_.length < large_object) scan_.member = scan_.length - 1;
      require_depth(depth_ + ++scan_.depth);
    } else if ((byte == ']' || byte == '}') && --scan_.depth <= 0) {
      return true;
    }
  }
  return false;
}

std::vector<Row> JsonStream::value_rows(std::string_view value) const {
  if (depth_ == object_depth_) {
    // The members after a long one come too late to matter.
    if (!names_variant(value)) return {};
    return {Row(Row::Kind::broken, "the puzzles above were read without the variant that is named here")};
  }
  const bool flat = value.starts_with('[') && value.ends_with(']') && !scan_.nested;
  return flat ? flat_array_rows(value) : json_rows(value, keys_);
}

void JsonStream::require_depth(int depth) const {
  if (depth > max_depth)
    throw lines_.error(fmt::format("JSON is nested past the limit of {} levels", max_depth));
}

}  // namespace hojin::formats
