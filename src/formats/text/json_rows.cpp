#include "formats/text/json_rows.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/text/characters.hpp"

namespace hojin::formats {
namespace {

using nlohmann::json;

std::string json_cell(const json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_null() ? "" : value.dump();
}

std::size_t string_length(const json& value) {
  return value.is_string() ? value.get_ref<const std::string&>().size() : 0;
}

constexpr std::size_t long_string = 81;

/// A long string that is no sentence.
bool is_long_word(const json& value) {
  return string_length(value) >= long_string && !contains(value.get_ref<const std::string&>(), ' ');
}

const json* find_member(const json& object, std::string_view key) {
  for (auto member = object.begin(); member != object.end(); ++member) {
    if (!member->is_null() && lowered(member.key()) == key) return &*member;
  }
  return nullptr;
}

class JsonWalk {
 public:
  explicit JsonWalk(std::span<const std::string_view> keys) : keys_(keys) {}

  void value(const json& item, bool in_array = false) {
    if (item.is_object()) return object(item);
    if (item.is_array()) return array(item, in_array);
    for_each_piece(
        json_cell(item), [](char byte) { return byte == '\n'; },
        [this](std::string_view line) { rows.push_back(Row::from_line(line)); });
  }

  std::vector<Row> rows;

 private:
  void array(const json& items, bool in_array) {
    if (items.empty()) return;
    if (items.front().is_structured() || (!in_array && string_length(items.front()) >= shortest_json_line)) {
      for (const json& item : items) value(item, true);
      return end_table();
    }
    std::vector<std::string> cells;
    std::transform(items.begin(), items.end(), std::back_inserter(cells), json_cell);
    rows.push_back(Row::from_cells(cells));
  }

  void object(const json& members) {
    ++depth_;

    const std::size_t before = rows.size();
    const json* chosen = find_puzzle(members);
    const json* solution = find_member(members, "solution");
    const json* status = find_member(members, "status");
    // A puzzle under a name of its own comes before a solution and a status.
    const bool unnamed = std::any_of(members.begin(), members.end(), [solution](const json& member) {
      return &member != solution && is_long_word(member);
    });
    if (chosen != nullptr && (chosen != solution || !unnamed)) {
      value(*chosen);
    } else if (status != nullptr && !unnamed) {
      rows.emplace_back(Row::Kind::broken,
                        "there is no puzzle, only the status " + quote(json_cell(*status)));
    } else {
      unnamed_puzzles(members);
    }
    if (depth_ == 1 && rows.size() == before)
      rows.emplace_back(Row::Kind::broken, "the JSON object holds no puzzle");
    if (const json* variant = find_member(members, "variant")) announce_variant(json_cell(*variant), before);
    --depth_;
    if (rows.size() > before) end_table();
  }

  /// A comment holds for one puzzle, and any row may start one.
  void announce_variant(const std::string& variant, std::size_t first_row) {
    constexpr std::size_t longest_variant = 2048;  // The walls of the largest jigsaw fit.
    const auto start = rows.begin() + static_cast<std::ptrdiff_t>(first_row);
    std::vector<Row> own(std::make_move_iterator(start), std::make_move_iterator(rows.end()));
    rows.erase(start, rows.end());

    for (Row& row : own) {
      if (row.kind != Row::Kind::gap)
        rows.emplace_back(Row::Kind::gap, "# variant: " + variant.substr(0, longest_variant));

      rows.push_back(std::move(row));
    }
  }

  const json* find_puzzle(const json& members) const {
    for (const std::string_view key : keys_) {
      if (const json* member = find_member(members, key)) return member;
    }
    return nullptr;
  }

  /// Long strings stand side by side, like the columns of a CSV file. Without any, arrays and objects count.
  void unnamed_puzzles(const json& members) {
    std::vector<std::string> cells;
    for (const json& member : members) {
      if (string_length(member) >= long_string) cells.push_back(json_cell(member));
    }
    if (!cells.empty()) return rows.push_back(Row::from_cells(cells));
    for (const json& member : members) {
      if (member.is_structured()) value(member);
    }
  }

  void end_table() { rows.emplace_back(Row::Kind::gap, ""); }

  std::span<const std::string_view> keys_;
  int depth_ = 0;  // Of objects.
};

}  // namespace

std::vector<Row> json_rows(std::string_view text, std::span<const std::string_view> keys) {
  JsonWalk walk(keys);
  try {
    walk.value(json::parse(valid_utf8(text)));
  } catch (const json::exception& error) {
    // The library's message starts with its own code and a place that is not the file's.
    std::string_view cause = error.what();
    if (const std::size_t dash = cause.find(" - "); dash != cause.npos) cause.remove_prefix(dash + 3);
    return {Row(Row::Kind::broken,
                "malformed JSON: " +
                    valid_utf8(cause.substr(0, std::min<std::size_t>(cause.find("; last read"), 80))))};
  }
  return std::move(walk.rows);
}

}  // namespace hojin::formats
