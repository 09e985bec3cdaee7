#include "formats/text/row_reader.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "core/errors.hpp"
#include "formats/text/characters.hpp"
#include "formats/workbook/rows.hpp"

namespace hojin::formats {
namespace {

/// Where the bracket is, if the text starts with JSON or with an assignment such as `board = [`.
std::optional<std::size_t> json_start(std::string_view text) {
  const auto skip = [text](std::size_t from, auto skipped) {
    return static_cast<std::size_t>(std::find_if_not(text.begin() + from, text.end(), skipped) -
                                    text.begin());
  };
  const auto is_indent = [](char byte) { return byte == ' ' || byte == '\t'; };
  std::size_t at = skip(0, is_indent);
  const std::size_t equals =
      skip(at, [](char byte) { return is_letter(byte) || byte == '_' || byte == ' '; });
  if (text.substr(equals).starts_with('=')) at = skip(equals + 1, is_indent);
  return at < text.size() && (text[at] == '[' || text[at] == '{') ? std::optional(at) : std::nullopt;
}

/// Whether the line ends inside a quoted field of a CSV file.
bool leaves_field_open(std::string_view line) {
  if (!contains(line, '"') || std::count(line.begin(), line.end(), '"') % 2 == 0) return false;
  return line.front() == '"' || contains(line, ",\"") || contains(line, ";\"") || contains(line, "\t\"");
}

/// Whether the first lone quote of the text ends a field.
bool closes_field(std::string_view text) {
  std::size_t at = text.find('"');
  while (at != text.npos && text.substr(at, 2) == "\"\"") at = text.find('"', at + 2);
  return at != text.npos && (at + 1 == text.size() || contains(",;\t\r\n", text[at + 1]));
}

}  // namespace

RowReader::RowReader(const Input& input, const TableStyle& style, StopToken stop)
    : style_(style),
      stop_(stop),
      source_(input, stop),
      lines_(source_, style.max_line),
      json_(lines_, style.json_keys) {
  if (!workbook::is_workbook(source_.head())) {
    if (input.sheet.empty() && input.range.empty()) return;
    throw invalid_input(source_.name() + " is not a workbook, so --sheet and --range do not apply");
  }
  for (Row& row : workbook::read_rows(source_, {style.grid_kind, input.sheet, input.range}))
    push(std::move(row));
  ended_ = true;
}

Row* RowReader::peek(std::size_t index) {
  read_through(index, true);
  return index < ahead_.size() ? &ahead_[index] : nullptr;
}

bool RowReader::at_hand(std::size_t index) { return read_through(index, false); }

void RowReader::pop(std::size_t count) {
  ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(count));
}

bool RowReader::read_through(std::size_t index, bool wait) {
  constexpr std::size_t long_search = 1 << 20;
  constexpr std::size_t effort_per_step = 100;
  bool last = false;
  while (index >= ahead_.size() && !ended_) {
    if ((effort_ += effort_per_step) > long_search) stop_.check();
    if (try_read(last)) continue;
    if (!wait && !source_.ready()) return false;
    last = !lines_.widen();
  }
  return true;
}

/// Returns false if that needs more text. `last` says that there is none.
bool RowReader::try_read(bool last) {
  if (!json_.inside()) {
    const std::optional<std::size_t> bracket = json_start(lines_.window());
    if (!bracket) {
      if (!last && !lines_.holds_line()) return false;
      ended_ = lines_.window().empty();
      if (!ended_) push(next_line_row());
      return true;
    }
    lines_.skip(*bracket);
  }
  std::optional<std::vector<Row>> rows = json_.step(last);
  if (!rows) return false;
  for (Row& row : *rows) push(std::move(row));
  return true;
}

Row RowReader::next_line_row() {
  const std::uint64_t number = lines_.number();
  std::string_view line = *lines_.next();
  std::string joined;
  if (leaves_field_open(line)) {
    constexpr std::size_t longest_field = 4096;
    joined = line;
    if (lines_.window().size() < longest_field) lines_.widen_now();
    bool open = closes_field(lines_.window().substr(0, longest_field));
    while (open) {
      const std::string_view more = lines_.next().value_or("\"");
      open =
          std::count(more.begin(), more.end(), '"') % 2 == 0 && joined.size() < line.size() + longest_field;
      (joined += ' ') += more;
    }
    line = joined;
  }
  Row row = Row::from_line(line);
  row.line = number;
  return row;
}

void RowReader::push(Row row) {
  effort_ += row.text().size();
  if (is_garbled(row.text())) garbled_line_ = row.line;
  if (style_.prepare && row.kind != Row::Kind::broken && !(row.area && row.area->located()))
    style_.prepare(row);
  ahead_.push_back(std::move(row));
}

}  // namespace hojin::formats
