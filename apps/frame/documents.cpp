#include "frame/documents.hpp"

#include "core/errors.hpp"

namespace hojin::app {

std::string document(std::string_view extension, std::span<const Board>, std::span<const Board>,
                     const Arguments&, StopToken) {
  throw invalid_input(std::string(extension) + " files cannot be written");
}

}  // namespace hojin::app
