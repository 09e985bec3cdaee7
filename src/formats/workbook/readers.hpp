#pragma once

// One reader per format. read_contents() chooses among them.

#include "formats/workbook/contents.hpp"
#include "formats/workbook/package.hpp"

namespace hojin::workbook {

inline Error password_protected() {
  return {Error::Kind::invalid_input, "the workbook is protected by a password; save a copy without one"};
}

Contents read_xlsx(Package& package);
Contents read_ods(Package& package);
Contents read_xls(std::string_view bytes);

}  // namespace hojin::workbook
