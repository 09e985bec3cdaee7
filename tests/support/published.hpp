#pragma once

#include <map>
#include <sstream>
#include <string>

#include "support/data.hpp"

namespace hojin::testing {

/// One quantity of the table of published counts of squares, by order.
inline std::map<int, std::string> published_squares(const std::string& quantity) {
  std::map<int, std::string> values;
  for (const std::string& line : data_lines("squares/published_counts.tsv")) {
    std::istringstream fields(line);
    std::string name;
    int order = 0;
    if (fields >> name >> order && name == quantity) fields >> values[order];
  }
  return values;
}

}  // namespace hojin::testing

// For counts of several seconds, which the sanitizers would turn into minutes.
#ifdef NDEBUG
#define SKIP_UNLESS_OPTIMISED() static_cast<void>(0)
#else
#define SKIP_UNLESS_OPTIMISED() GTEST_SKIP() << "too slow for this build"
#endif
