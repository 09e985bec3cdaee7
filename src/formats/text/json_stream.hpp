#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "formats/lines.hpp"
#include "formats/row.hpp"

namespace hojin::formats {

/// Cuts JSON into values small enough to parse whole. It steps into outer arrays, and into the long array of
/// an object such as {"puzzles": [...]}, so that a list of any length takes constant memory. It enforces the
/// limits of depth and size before a parser sees the text.
class JsonStream {
 public:
  JsonStream(LineReader& lines, std::span<const std::string_view> keys) : lines_(lines), keys_(keys) {}

  /// Whether an array is open or a value is half scanned.
  bool inside() const { return depth_ > 0 || scan_.length > 0 || object_depth_; }

  /// Takes a bracket or a value off the window, and returns its rows. Returns nothing if the window must be
  /// widened first, unless `last` says that it cannot be.
  std::optional<std::vector<Row>> step(bool last);

 private:
  /// How far the search for the end of a value has come.
  struct Scan {
    std::size_t length = 0;
    int depth = 0;
    bool in_string = false;
    bool escaped = false;
    bool nested = false;
    std::size_t member = 0;  // Where the member of an object that is being scanned opens its array or object.
    char last_mark = 0;      // The last character that was not a space.
  };

  std::optional<bool> opens_list(std::string_view text) const;
  bool scan_value(std::string_view text);
  bool enter_long_member(std::string_view text);
  std::vector<Row> value_rows(std::string_view value) const;
  void require_depth(int depth) const;

  LineReader& lines_;
  std::span<const std::string_view> keys_;
  int depth_ = 0;
  /// Within a long member, the depth at which the rest of its object follows.
  std::optional<int> object_depth_;
  Scan scan_;
};

}  // namespace hojin::formats
