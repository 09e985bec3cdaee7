#include "core/json_writer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace hojin {

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (!first_) text_ += ", ";
  first_ = false;
  text_ += json;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  raw({&bracket, 1});
  first_ = true;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  text_ += bracket;
  first_ = false;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  text_ += ": ";
  first_ = true;
  return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
  const auto plain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };
  if (!std::all_of(text.begin(), text.end(), plain)) {
    return raw(nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  }
  raw("\"");
  text_.append(text) += '"';
  return *this;
}

JsonWriter& JsonWriter::value(double number) { return raw(nlohmann::json(number).dump()); }

}  // namespace hojin
