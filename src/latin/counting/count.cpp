#include "hojin/latin/count.hpp"

#include <memory>

#include "latin/counting/frames.hpp"
#include "latin/counting/layer_join.hpp"
#include "latin/counting/reach.hpp"

namespace hojin::latin {
namespace {

/// A unit is one part of the completions of one class of frames. The parts of a class share their tables.
struct FrameWorker {
  Count operator()(std::uint64_t unit) {
    const FrameClass& wanted = (*classes)[unit / parts];
    if (joined != &wanted) {
      join.reset();  // Before the next tables take as much again.
      join = std::make_shared<LayerJoin>(wanted.frame);
      joined = &wanted;
    }
    return first_rows * wanted.size * join->count(unit % parts, parts, stop);
  }

  std::shared_ptr<const std::vector<FrameClass>> classes;
  unsigned parts;
  Count first_rows;
  StopToken stop;
  std::shared_ptr<LayerJoin> join = {};
  const FrameClass* joined = nullptr;
};

}  // namespace

Plan count_plan(const Family& family) {
  const int n = family.order;
  if (family.diagonal) {
    require_within_reach(n, 9, "counting diagonal Latin squares");
  } else {
    require_within_reach(n, 8, "counting Latin squares");
  }
  const auto classes =
      std::make_shared<const std::vector<FrameClass>>(family.diagonal ? diagonal_frames(n) : latin_frames(n));
  const unsigned parts = n < 8 ? 1 : n == 8 ? 17 : 3;
  Count first_rows = 1;
  for (int symbols = 2; symbols <= n && !family.first_row_fixed; ++symbols) first_rows *= symbols;

  return {.problem = fmt::format("latin {}{}{}", n, family.diagonal ? " diagonal" : "",
                                 family.first_row_fixed ? " first-row-fixed" : ""),
          .method = "layers",
          .units = classes->size() * parts,
          .run = parts,
          .make_worker = [classes, parts, first_rows](const Execution& execution) {
            return FrameWorker{classes, parts, first_rows, execution.stop};
          }};
}

}  // namespace hojin::latin
