#pragma once

#include <string>

namespace hojin {

/// Where puzzles are read from.
struct Input {
  enum class Kind { file, standard_input, text };

  Kind kind = Kind::standard_input;
  /// The path of a file, or the text itself.
  std::string value = {};
  /// A name that ICU knows, such as "cp932". Empty means UTF-8, or what a byte-order mark says.
  std::string encoding = {};
  /// In a workbook: the sheet's name and a range such as "I7:Q15". Empty means that the grid is looked for.
  std::string sheet = {};
  std::string range = {};
};

}  // namespace hojin
