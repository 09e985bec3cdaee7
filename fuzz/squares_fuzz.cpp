// The readers of magic squares, Latin squares and queens boards, on the table reader.
#include <algorithm>

#include "harness.hpp"
#include "hojin/latin/reader.hpp"
#include "hojin/magic/reader.hpp"
#include "hojin/queens/reader.hpp"

namespace hojin::fuzz {
namespace {

void test_squares(const Input& input) {
  // The length picks the options, so that a seed is an ordinary file.
  const bool odd = input.value.size() % 2 == 1;
  read_all<magic::Reader>(input, magic::ReadOptions{.blanks = odd}, [](const magic::Record& record) {
    require((record.square || record.large) == record.error.empty(), "a record is a square or an error");
  });
  read_all<latin::Reader>(input, latin::ReadOptions{}, [](const latin::Record& record) {
    require(record.square.has_value() == record.error.empty(), "a record is a square or an error");
    if (!record.square) return;
    const auto cells = record.square->cells();
    const auto [least, most] = std::minmax_element(cells.begin(), cells.end());
    require(!cells.empty() && *least >= 0 && *most < record.square->order(), "symbols are in range");
  });
  read_all<queens::Reader>(input, odd, [](const queens::Record& record) {
    require(record.position.has_value() == record.error.empty(), "a record is a board or an error");
  });
}

}  // namespace
}  // namespace hojin::fuzz

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  hojin::fuzz::test_squares(hojin::fuzz::as_input({bytes, size}));
  return 0;
}
