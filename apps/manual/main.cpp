// A step of the build. Usage: hojin_manual MAN_PAGE BASH_COMPLETION
#include <fstream>

#include "manual/manual.hpp"

int main(int argc, char** argv) {
  const auto write = [](const char* path, const std::string& text) {
    return static_cast<bool>(std::ofstream(path) << text << std::flush);
  };
  return argc == 3 && write(argv[1], hojin::app::man_page()) && write(argv[2], hojin::app::bash_completion())
             ? 0
             : 1;
}
