#pragma once

#include <memory>
#include <optional>
#include <string>

#include "hojin/execution.hpp"
#include "hojin/input.hpp"
#include "hojin/latin/square.hpp"

namespace hojin::latin {

struct ReadOptions {
  /// The first symbol, 0 or 1. Without it, a square counts from 1 if its order appears in it.
  std::optional<int> base = {};
  /// Whether `_`, `.` or an empty cell may stand for a blank.
  bool blanks = false;
};

/// One square of the input, or the reason why it could not be read.
struct Record {
  /// Counted from 0, whatever the input's base. Its symbols are in range, but may repeat.
  std::optional<Square> square = {};
  int base = 0;
  /// For messages: "squares.txt:12".
  std::string place = {};
  /// Without the place.
  std::string error = {};
  SheetOrigin origin = {};
};

/// Streams the squares of an input: tables of numbers, the one-line form, JSON or a workbook.
class Reader {
 public:
  /// Throws if the input cannot be opened.
  explicit Reader(const Input& input, const ReadOptions& options = {}, StopToken stop = {});
  ~Reader();
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;

  /// The next record, or nothing at the end. Throws if the input as a whole is unreadable or holds no square.
  std::optional<Record> next();

  /// Whether `next` can start without waiting for a pipe or a terminal.
  bool ready();

  /// The share of the input read so far, from 0 to 1; nothing when its length is unknown.
  std::optional<double> share_read() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace hojin::latin
