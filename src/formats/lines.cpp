#include "formats/lines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"

namespace hojin::formats {

std::optional<std::size_t> LineReader::find_line_end() {
  // Two searches for one byte each are much faster than one for either. Short stretches keep the search
  // for a byte that never comes from running through the whole window.
  constexpr std::size_t stretch = 256;
  const std::string_view text = window();
  for (; searched_ < text.size(); searched_ = std::min(searched_ + stretch, text.size())) {
    const std::string_view piece = text.substr(searched_, stretch);
    const std::size_t feed = piece.find('\n');
    const std::size_t end = std::min(feed, piece.substr(0, feed).find('\r'));
    if (end != piece.npos) return searched_ + end;
  }
  return std::nullopt;
}

std::optional<std::string_view> LineReader::next() {
  std::optional<std::size_t> end = find_line_end();
  while (!end && widen()) end = find_line_end();
  const std::string_view text = window();
  if (text.empty()) return std::nullopt;
  const std::string_view line = text.substr(0, end.value_or(text.size()));
  require_within_limit(line.size());
  const std::string_view ending = text.substr(line.size(), 2);
  skip_lines(line.size() + (ending == "\r\n" ? 2 : std::min<std::size_t>(ending.size(), 1)), 1);
  return line;
}

bool LineReader::widen() {
  if (ended_) return false;
  require_within_limit(window().size());
  if (start_ > 0) after_cr_ = start_ == buffer_.size() && buffer_.back() == '\r';
  buffer_.erase(0, std::exchange(start_, 0));
  // Doubling a huge buffer would hold two copies at once, while room that is only reserved costs nothing.
  if (buffer_.size() > default_max_line) buffer_.reserve(max_line_ + default_max_line);
  ended_ = !source_.append_text(buffer_);
  if (!buffer_.empty() && std::exchange(after_cr_, false) && buffer_.front() == '\n') start_ = 1;
  return !ended_;
}

void LineReader::skip(std::size_t bytes) {
  const std::string_view text = window();
  std::uint64_t lines = 0;
  for (std::size_t at = 0; at < bytes; ++at) {
    lines += text[at] == '\n' || (text[at] == '\r' && text.substr(at, 2) != "\r\n") ? 1 : 0;
  }
  skip_lines(bytes, lines);
}

void LineReader::skip_lines(std::size_t bytes, std::uint64_t lines) {
  start_ += bytes;
  searched_ = 0;
  number_ += lines;
}

void LineReader::require_within_limit(std::size_t bytes) const {
  if (bytes > max_line_)
    throw error(fmt::format("a line or record is past the limit of {} MiB", max_line_ >> 20));
}

Error LineReader::error(std::string_view cause, std::uint64_t line) const {
  return invalid_input(fmt::format("{}:{}: {}", source_.name(), line, cause));
}

}  // namespace hojin::formats
