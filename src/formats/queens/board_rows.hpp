// Tells the rows of drawn boards from lines that are whole boards.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "formats/row.hpp"

namespace hojin::formats {

enum class Square { empty, queen, blocked };

/// What a cell of a drawn board shows, if it is one of the known marks.
std::optional<Square> square_drawn_as(std::string_view cell);

/// The `prepare` step of a TableStyle. Afterwards a row has one cell for each square or each queen's column.
class BoardRows {
 public:
  void operator()(Row& row);

 private:
  void drop_index(Row& row);

  std::size_t indexed_width_ =
      0;  // That of the header of pandas, under which each row starts with its number.
};

}  // namespace hojin::formats
