#include "formats/workbook/xlsx_editor.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/errors.hpp"
#include "formats/text/characters.hpp"

namespace hojin::workbook {
namespace {

constexpr const char* content_types = "[Content_Types].xml";
constexpr std::string_view relationship_types =
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

std::string spreadsheet_type(std::string_view kind) {
  return fmt::format("application/vnd.openxmlformats-officedocument.spreadsheetml.{}+xml", kind);
}

Node override_for(Node types, const std::string& part) {
  const std::string wanted = formats::lowered('/' + part);
  return types.find_child([&](Node node) { return formats::lowered(attribute(node, "PartName")) == wanted; });
}

void set_content_type(Node types, const std::string& part, const std::string& type) {
  Node entry = override_for(types, part);
  if (entry.empty()) {
    entry = add_child(types, "Override");
    set_attribute(entry, "PartName", '/' + part);
  }
  set_attribute(entry, "ContentType", type);
}

/// `prefix` and the first number from 1 with which it is no child's value of that attribute.
std::string unused_value(Node parent, std::string_view name, const std::string& prefix) {
  std::set<std::string_view> used;
  for (const Node node : parent) used.insert(attribute(node, name));
  int number = 1;
  while (used.contains(prefix + std::to_string(number))) ++number;
  return prefix + std::to_string(number);
}

/// The namespace of relationships. A workbook in the "strict" dialect has another.
std::string relationship_namespace(Node relationships) {
  for (const Node node : relationships) {
    const std::string_view type = attribute(node, "Type");
    if (type.ends_with("/worksheet")) return std::string(type.substr(0, type.rfind('/')));
  }
  return std::string(relationship_types);
}

}  // namespace

std::string XlsxEditor::empty_workbook() {
  constexpr std::string_view list =
      R"(<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">{}</Relationships>)";
  const std::string main_part = fmt::format(
      R"(<Relationship Id="rId1" Type="{}/officeDocument" Target="xl/workbook.xml"/>)", relationship_types);
  return Package().rewritten(
      {{content_types,
        R"(<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">)"
        R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)"
        R"(<Default Extension="xml" ContentType="application/xml"/></Types>)"},
       {"_rels/.rels", fmt::format(list, main_part)},
       {"xl/_rels/workbook.xml.rels", fmt::format(list, "")},
       {"xl/workbook.xml", R"(<workbook xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">)"
                           R"(<bookViews><workbookView/></bookViews><sheets/></workbook>)"}});
}

XlsxEditor::XlsxEditor(std::string_view bytes) : package_(bytes), index_(read_index(package_)) {}

Node XlsxEditor::edit(const std::string& part) {
  return edited_.try_emplace(part, package_, part).first->second.root();
}

Styles& XlsxEditor::styles() {
  if (styles_) return *styles_;
  if (!package_.has(index_.styles)) {
    // Some programs look for the styles under this name only.
    index_.styles = folder_of(index_.workbook) + "styles.xml";
    if (package_.has(index_.styles)) index_.styles = unused_part("styles");
    add_part(index_.styles, Styles::minimal_part(), "styles");
  }
  return styles_.emplace(edit(index_.styles));
}

SheetEditor& XlsxEditor::sheet(const std::string& name) {
  const auto entry = std::find_if(index_.sheets.begin(), index_.sheets.end(), [&](const SheetEntry& one) {
    return one.name == name && !one.part.empty();
  });
  if (entry == index_.sheets.end()) throw invalid_input("no sheet is called " + formats::quote(name));
  return sheets_.try_emplace(name, edit(entry->part), styles()).first->second;
}

SheetEditor& XlsxEditor::add_sheet(const std::string& name, std::string text,
                                   const std::optional<Range>& named_grid) {
  const std::string part = unused_part("worksheets/sheet");
  const std::string id = add_part(part, std::move(text), "worksheet");
  const Node workbook = edit(index_.workbook);
  const Node list = ensure_child(workbook, "sheets");
  const Node entry = add_child(list, "sheet");
  set_attribute(entry, "xmlns:r", relationship_namespace(edit(relationships_part(index_.workbook))));
  set_attribute(entry, "name", name);
  set_attribute(entry, "sheetId", unused_value(list, "sheetId", ""));
  set_attribute(entry, "r:id", id);
  if (named_grid) {
    const Node defined = add_child(ensure_child(workbook, "definedNames"), "definedName");
    set_attribute(defined, "name", std::string(grid_name));
    set_attribute(defined, "localSheetId", std::ssize(index_.sheets));
    defined.text() = fmt::format("'{}'!{}", name, address(*named_grid, true)).c_str();
  }
  index_.sheets.push_back({name, part});
  return sheet(name);
}

std::string XlsxEditor::unused_part(const std::string& stem) const {
  for (std::size_t number = index_.sheets.size() + 1;; ++number) {
    std::string part = fmt::format("{}{}{}.xml", folder_of(index_.workbook), stem, number);
    if (!package_.has(part) && !edited_.contains(part)) return part;
  }
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): try_emplace moves it on, which clang-tidy 14 misses.
std::string XlsxEditor::add_part(const std::string& part, std::string text, std::string_view type) {
  const Node root = edited_.try_emplace(part, std::move(text), part).first->second.root();
  const Node workbook = edit(index_.workbook);
  const std::string_view qualified = workbook.name();
  const std::string_view prefix = qualified.substr(0, qualified.find(':'));
  set_attribute(root, "xmlns", std::string(attribute(workbook, prefix == qualified ? "xmlns" : prefix)));

  set_content_type(edit(content_types), part, spreadsheet_type(type));
  const Node relationships = edit(relationships_part(index_.workbook));
  const Node relationship = add_child(relationships, "Relationship");
  std::string id = unused_value(relationships, "Id", "rId");
  set_attribute(relationship, "Id", id);
  set_attribute(relationship, "Type", fmt::format("{}/{}", relationship_namespace(relationships), type));
  set_attribute(relationship, "Target", part.substr(folder_of(index_.workbook).size()));
  return id;
}

void XlsxEditor::remove_part(const std::string& part) {
  changes_[part] = changes_[relationships_part(part)] = std::nullopt;
  Node types = edit(content_types);
  types.remove_child(override_for(types, part));
}

void XlsxEditor::set_macro_enabled(bool enabled) {
  const std::string type =
      enabled ? "application/vnd.ms-excel.sheet.macroEnabled.main+xml" : spreadsheet_type("sheet.main");
  if (attribute(override_for(XmlPart(package_, content_types).root(), index_.workbook), "ContentType") !=
      type) {
    set_content_type(edit(content_types), index_.workbook, type);
  }
  if (enabled || index_.macros.empty()) return;
  for (const Relationship& signature : relationships_of(package_, index_.macros))
    remove_part(signature.target);
  remove_part(index_.macros);
  Node relationships = edit(relationships_part(index_.workbook));
  relationships.remove_child(
      relationships.find_child([](Node node) { return attribute(node, "Type").ends_with("/vbaProject"); }));
}

void XlsxEditor::request_recalculation() {
  const Node settings =
      ensure_child(edit(index_.workbook), "calcPr",
                   {"oleSize", "customWorkbookViews", "pivotCaches", "smartTagPr", "smartTagTypes",
                    "webPublishing", "fileRecoveryPr", "webPublishObjects", "extLst"});
  set_attribute(settings, "fullCalcOnLoad", 1);
}

std::string XlsxEditor::finish() {
  for (const auto& [name, part] : edited_) changes_[name] = part.text();
  return package_.rewritten(changes_);
}

}  // namespace hojin::workbook
