#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>

#include "formats/lines.hpp"
#include "formats/row.hpp"
#include "formats/source.hpp"
#include "formats/table.hpp"
#include "formats/text/json_stream.hpp"

namespace hojin::formats {

/// The rows of an input, whether lines or JSON, as a queue that can be looked into.
class RowReader {
 public:
  /// `style` must outlive it.
  RowReader(const Input& input, const TableStyle& style, StopToken stop);

  /// The row that is `index` places ahead, or null past the end. It lasts until it is popped.
  Row* peek(std::size_t index);
  /// Whether `peek` would return without waiting.
  bool at_hand(std::size_t index);
  void pop(std::size_t count);
  /// Starts a new search for a table. A long one polls the stop token. A short one does not, so that after
  /// a time limit the remaining records can still be listed as unknown.
  void start_search() { effort_ = 0; }

  /// An error to throw, which names the input and the row's line.
  Error error(std::string_view cause, const Row& row) const { return lines_.error(cause, row.line); }
  const Source& source() const { return source_; }
  /// The text that comes next, or null if some has been read ahead.
  LineReader* unread_text() { return ahead_.empty() && !json_.inside() && !ended_ ? &lines_ : nullptr; }
  /// The last line read that did not decode, or 0.
  std::uint64_t garbled_line() const { return garbled_line_; }

 private:
  bool read_through(std::size_t index, bool wait);
  bool try_read(bool last);
  Row next_line_row();
  void push(Row row);

  const TableStyle& style_;
  StopToken stop_;
  Source source_;
  LineReader lines_;
  JsonStream json_;
  std::deque<Row> ahead_;
  bool ended_ = false;
  std::uint64_t garbled_line_ = 0;
  std::size_t effort_ = 0;
};

}  // namespace hojin::formats
