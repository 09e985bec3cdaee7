#include "formats/workbook/xml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "core/boards.hpp"
#include "core/errors.hpp"

namespace hojin::workbook {
namespace {

std::size_t end_of(std::string_view text, std::string_view terminator, std::size_t from) {
  return std::min(text.find(terminator, from), text.size());
}

/// The place of the > that ends a tag. Counts the attributes on the way.
std::size_t end_of_tag(std::string_view text, std::size_t at, std::size_t& attributes) {
  for (char quote = 0; at < text.size() && (quote != 0 || text[at] != '>'); ++at) {
    if (text[at] == quote) {
      quote = 0;
    } else if (quote == 0 && (text[at] == '"' || text[at] == '\'')) {
      quote = text[at];
      ++attributes;
    }
  }
  return at;
}

/// A tree takes ten times the room of its text or more, so the text is measured first.
void require_within_limits(std::string_view text, const std::string& name) {
  std::size_t nodes = 0;
  int depth = 0;
  for (std::size_t at = text.find('<'); at < text.size(); at = text.find('<', at)) {
    const std::string_view tag = text.substr(at);
    if (tag.starts_with("</")) {
      depth = std::max(depth - 1, 0);
      ++at;
      continue;
    }
    if (tag.starts_with("<!--")) {
      at = end_of(text, "-->", at + 4);
    } else if (tag.starts_with("<![CDATA[")) {
      at = end_of(text, "]]>", at);
    } else if (tag.starts_with("<?")) {
      at = end_of(text, "?>", at);
    } else {
      at = end_of_tag(text, at, nodes);
      if (text[at - 1] != '/') ++depth;
    }
    if (depth > max_xml_depth) {
      throw invalid_input(
          fmt::format("{} is nested deeper than the limit of {} levels", name, max_xml_depth));
    }
    if (++nodes > max_xml_nodes) {
      throw invalid_input(
          fmt::format("{} has more than the limit of {} XML elements and attributes", name, max_xml_nodes));
    }
  }
}

std::string_view without_prefix(std::string_view name) { return name.substr(name.find(':') + 1); }

}  // namespace

XmlPart::XmlPart(std::string text, std::string_view name) : buffer_(std::move(text)) {
  const std::string shown = printable(name);
  require_within_limits(buffer_, shown);
  const auto result =
      document_.load_buffer_inplace(buffer_.data(), buffer_.size(),
                                    pugi::parse_default | pugi::parse_ws_pcdata_single, pugi::encoding_utf8);
  if (!result) throw damaged(fmt::format("{}, byte {}: {}", shown, result.offset, result.description()));
}

std::string XmlPart::text() const {
  return "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n" + markup_of(root());
}

std::string markup_of(Node node) {
  struct Writer : pugi::xml_writer {
    void write(const void* data, std::size_t size) override {
      text.append(static_cast<const char*>(data), size);
    }
    std::string text;
  } writer;
  node.print(writer, "", pugi::format_raw, pugi::encoding_utf8);
  return std::move(writer.text);
}

std::string_view local_name(Node node) { return without_prefix(node.name()); }

Node child(Node parent, std::string_view name) {
  return parent.find_child([name](Node node) { return local_name(node) == name; });
}

std::vector<Node> children(Node parent, std::string_view name) {
  std::vector<Node> found;
  std::copy_if(parent.begin(), parent.end(), std::back_inserter(found),
               [name](Node node) { return local_name(node) == name; });
  return found;
}

std::string_view attribute(Node node, std::string_view name) {
  return node.find_attribute([name](pugi::xml_attribute one) { return without_prefix(one.name()) == name; })
      .value();
}

bool is_true(std::string_view value) { return value == "1" || value == "true"; }

int to_index(std::string_view text, int fallback) {
  int value = -1;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, value).ptr == end && value >= 0 ? value : fallback;
}

Node add_child(Node parent, std::string_view name, Node successor) {
  std::string full = parent.name();
  full.replace(full.find(':') + 1, std::string::npos, name);
  return successor.empty() ? parent.append_child(full.c_str())
                           : parent.insert_child_before(full.c_str(), successor);
}

Node ensure_child(Node parent, std::string_view name, std::initializer_list<std::string_view> successors) {
  if (const Node found = child(parent, name)) return found;
  return add_child(parent, name, parent.find_child([&](Node node) {
    return std::find(successors.begin(), successors.end(), local_name(node)) != successors.end();
  }));
}

void set_attribute(Node node, const char* name, const std::string& value) {
  const pugi::xml_attribute found = node.attribute(name);
  (found.empty() ? node.append_attribute(name) : pugi::xml_attribute(found)).set_value(value.c_str());
}

void set_attribute(Node node, const char* name, std::ptrdiff_t value) {
  set_attribute(node, name, std::to_string(value));
}

}  // namespace hojin::workbook
