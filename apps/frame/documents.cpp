#include "frame/documents.hpp"

#include <array>

#include "core/errors.hpp"
#include "hojin/render.hpp"

namespace hojin::app {

std::string document(std::string_view extension, std::span<const Board> boards,
                     std::span<const Board> solutions, const Arguments& arguments, StopToken stop) {
  if (extension.starts_with(".xls")) throw invalid_input(std::string(extension) + " files cannot be written");
  constexpr std::array<std::string_view, 2> papers = {"a4", "letter"};
  const PageLayout layout{static_cast<int>(arguments.number("--per-page", 0, 1, max_per_page)),
                          arguments.choice("--paper", papers, Paper::a4)};
  const PictureFormat format = extension == ".svg"   ? PictureFormat::svg
                               : extension == ".png" ? PictureFormat::png
                                                     : PictureFormat::pdf;
  return picture(format, boards, solutions, layout, stop);
}

}  // namespace hojin::app
