#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hojin::app {

/// What the user typed after the verb. Each getter throws a usage error that names a bad value.
class Arguments {
 public:
  static constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();

  /// The words that are not flags.
  std::vector<std::string> words;
  /// The flags given, by name. A switch has an empty value.
  std::map<std::string, std::string, std::less<>> flags;

  bool has(std::string_view flag) const { return flags.contains(flag); }
  std::string text(std::string_view flag, std::string_view fallback = "") const;
  std::int64_t number(std::string_view flag, std::int64_t fallback, std::int64_t min = 1,
                      std::int64_t max = largest) const;

  /// The value whose place in `names` is that of the flag's word, in any letter case.
  template <class Enum>
  Enum choice(std::string_view flag, std::span<const std::string_view> names, Enum fallback) const {
    return has(flag) ? static_cast<Enum>(index_of(flag, names)) : fallback;
  }

  /// The N of a verb that takes nothing else.
  int order(int min, int max) const;

 private:
  std::size_t index_of(std::string_view flag, std::span<const std::string_view> names) const;
};

/// A whole number from `min` to `max`. The error calls it `what`.
std::int64_t parse_number(std::string_view text, std::string_view what, std::int64_t min, std::int64_t max);

std::string lower_case(std::string text);

}  // namespace hojin::app
