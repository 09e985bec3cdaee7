#include "frame/overwriting.hpp"

#include <algorithm>
#include <filesystem>

#include "hojin/error.hpp"

namespace hojin::app {

bool output_is_input(const Arguments& arguments) {
  const std::string path = arguments.text("--output");
  return std::any_of(arguments.words.begin(), arguments.words.end(), [&](const std::string& word) {
    std::error_code missing;
    return std::filesystem::equivalent(word, path, missing);
  });
}

void guard_input_workbook(const Arguments& arguments, const SheetOrigin& origin, Watcher& watcher) {
  if (output_is_input(arguments) && (!origin.workbook || arguments.words.size() > 1)) {
    throw Error(Error::Kind::io, "cannot write " + arguments.text("--output") +
                                     ": a new workbook would replace this input; give -o another name");
  }
  const auto is_workbook = [](const std::string& word) {
    const std::string extension = lower_case(std::filesystem::path(word).extension());
    return extension.starts_with(".xls") || extension == ".ods";
  };
  // Of a board with an origin, the workbook's writer tells.
  if (!origin.workbook && std::any_of(arguments.words.begin(), arguments.words.end(), is_workbook)) {
    watcher.say("hojin: this is a new workbook: the rest of the input is left behind\n");
  }
}

}  // namespace hojin::app
