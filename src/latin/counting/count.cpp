#include "hojin/latin/count.hpp"

#include <memory>

#include "latin/counting/frames.hpp"
#include "latin/counting/layer_join.hpp"
#include "latin/counting/reach.hpp"

namespace hojin::latin {

Plan count_plan(const Family& family) {
  const int n = family.order;
  if (family.diagonal) {
    require_within_reach(n, 9, "counting diagonal Latin squares");
  } else {
    require_within_reach(n, 8, "counting Latin squares");
  }
  const auto classes =
      std::make_shared<const std::vector<FrameClass>>(family.diagonal ? diagonal_frames(n) : latin_frames(n));
  Count first_rows = 1;
  for (int symbols = 2; symbols <= n && !family.first_row_fixed; ++symbols) first_rows *= symbols;

  return {.problem = fmt::format("latin {}{}{}", n, family.diagonal ? " diagonal" : "",
                                 family.first_row_fixed ? " first-row-fixed" : ""),
          .method = "layers",
          .units = classes->size(),
          .make_worker = [classes, first_rows](const Execution& execution) {
            return [classes, first_rows, stop = execution.stop](std::uint64_t unit) {
              const auto& [frame, size] = (*classes)[unit];
              return first_rows * size * count_completions(frame, stop);
            };
          }};
}

}  // namespace hojin::latin
