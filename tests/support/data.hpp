#pragma once

#include <gtest/gtest.h>

#include <fstream>
#include <string>
#include <vector>

namespace hojin::testing {

/// A file of the public data, which is kept beside the checkout and not in it.
inline std::string data_path(const std::string& name) { return HOJIN_SOURCE_DIR "/../shared/data/" + name; }

inline std::vector<std::string> data_lines(const std::string& name) {
  std::ifstream file(data_path(name));
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  EXPECT_FALSE(lines.empty()) << name;
  return lines;
}

}  // namespace hojin::testing

#define SKIP_WITHOUT_DATA() \
  if (!std::ifstream(::hojin::testing::data_path("SOURCES.md"))) GTEST_SKIP() << "../shared/data is absent"
