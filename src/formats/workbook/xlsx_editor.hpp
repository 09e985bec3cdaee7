#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/workbook/sheet_editor.hpp"
#include "formats/workbook/xlsx_index.hpp"

namespace hojin::workbook {

/// Changes an .xlsx or .xlsm inside its zip archive. A part that no change needs stays byte for byte.
class XlsxEditor {
 public:
  /// A workbook with no sheets yet.
  static std::string empty_workbook();

  /// `bytes` must outlive the editor.
  explicit XlsxEditor(std::string_view bytes);

  const XlsxIndex& index() const { return index_; }

  /// The worksheet of that name, which must exist.
  SheetEditor& sheet(const std::string& name);
  /// A new last sheet from its XML. `name` has no quotes in it.
  SheetEditor& add_sheet(const std::string& name, std::string text, const std::optional<Range>& named_grid);

  /// Makes it an .xlsm, or an .xlsx and so without macros.
  void set_macro_enabled(bool enabled);
  /// Has formulas worked out when the workbook is next opened.
  void request_recalculation();

  std::string finish();

 private:
  Node edit(const std::string& part);
  Styles& styles();
  /// Returns the id of the workbook's relationship to the part.
  std::string add_part(const std::string& part, std::string text, std::string_view type);
  std::string unused_part(const std::string& stem) const;
  void remove_part(const std::string& part);

  Package package_;
  XlsxIndex index_;
  std::map<std::string, XmlPart> edited_;
  Package::Changes changes_;
  std::optional<Styles> styles_;
  std::map<std::string, SheetEditor> sheets_;
};

}  // namespace hojin::workbook
