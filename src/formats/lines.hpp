#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/source.hpp"
#include "hojin/error.hpp"

namespace hojin::formats {

/// The most bytes in a line, unless a reader asks for more. A JSON object and an XML tag count as a line.
inline constexpr std::size_t default_max_line = std::size_t{4} << 20;
/// The deepest nesting of JSON and XML.
inline constexpr int max_depth = 32;

/// A window on a Source's text, to be taken line by line or byte by byte. Lines end in LF, CRLF or CR.
/// Every view that it returns lasts until the next call that may read.
class LineReader {
 public:
  explicit LineReader(Source& source, std::size_t max_line = default_max_line)
      : source_(source), max_line_(max_line) {}

  /// The next line without its end, or nothing after the last. Throws past the limit.
  std::optional<std::string_view> next();
  /// Whether the window holds a whole line, so that `next` need not read.
  bool holds_line() { return find_line_end().has_value(); }
  /// The number of the line that the window starts in, from 1.
  std::uint64_t number() const { return number_; }

  /// What has been read and not yet taken.
  std::string_view window() const { return std::string_view(buffer_).substr(start_); }
  /// Reads more into the window. Returns false at the end, and throws if the window has passed the limit.
  bool widen();
  /// The same, but returns false where `widen` would wait.
  bool widen_now() { return source_.ready() && widen(); }
  /// Takes bytes off the front of the window.
  void skip(std::size_t bytes);
  /// The same, faster, for whole lines that the caller has counted.
  void skip_lines(std::size_t bytes, std::uint64_t lines);

  /// An error to throw, which names the input and the current line.
  Error error(std::string_view cause) const { return error(cause, number_); }
  Error error(std::string_view cause, std::uint64_t line) const;

 private:
  std::optional<std::size_t> find_line_end();
  void require_within_limit(std::size_t bytes) const;

  Source& source_;
  std::size_t max_line_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t searched_ = 0;  // This many bytes of the window hold no line end.
  std::uint64_t number_ = 1;
  bool ended_ = false;
  bool after_cr_ = false;  // The last byte taken was a CR, so an LF that comes next belongs to it.
};

}  // namespace hojin::formats
