#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "frame/arguments.hpp"
#include "frame/watcher.hpp"
#include "hojin/render.hpp"
#include "hojin/workbook.hpp"

namespace hojin::app {

/// Gathers boards for the picture or workbook that -o names.
class Document {
 public:
  /// Reads the flags at once, so that a bad one is reported before any work.
  Document(std::string_view extension, const Arguments& arguments);

  bool empty() const { return boards_.empty(); }
  /// Throws as soon as a limit is passed.
  void add(Board board, std::optional<Board> solution);
  /// The file's bytes. What the user should know of it goes to standard error.
  std::string finish(Watcher& watcher) const;

 private:
  std::string extension_;
  std::optional<PictureFormat> picture_;  // Nothing for a workbook.
  PageLayout layout_;
  WorkbookOptions options_;
  std::vector<Board> boards_;
  std::vector<Board> solutions_;
  std::size_t cells_ = 0;
};

}  // namespace hojin::app
