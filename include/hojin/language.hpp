#pragma once

#include <array>
#include <string_view>

namespace hojin {

/// Of narration and worksheet labels.
enum class Language { english, japanese };

/// The names of the languages, in their order.
inline constexpr std::array<std::string_view, 2> language_names = {"en", "ja"};

}  // namespace hojin
