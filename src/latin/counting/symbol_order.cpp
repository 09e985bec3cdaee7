#include "latin/counting/symbol_order.hpp"

#include <bit>
#include <numeric>

#include "core/bits.hpp"

namespace hojin::latin {
namespace {

/// For each cell, the share of a symbol's layers that take it.
using Demand = std::array<double, 64>;

/// For two symbols, how many cells their layers share on average.
using Rivalry = std::array<std::array<double, 8>, 8>;

Demand demand_of(const std::vector<Layer>& layers) {
  Demand demand{};
  for (const Layer layer : layers) {
    for (const int cell : Bits(layer)) demand[cell] += 1.0 / static_cast<double>(layers.size());
  }
  return demand;
}

double rivalry_within(unsigned symbols, const Rivalry& rivalry) {
  double sum = 0;
  for (const int a : Bits(symbols)) {
    for (const int b : Bits(symbols & low_bits(a))) sum += rivalry[a][b];
  }
  return sum;
}

/// Halves a set of symbols so as to keep most rivalry within the halves, then does the same to each half.
void append_by_halves(unsigned symbols, const Rivalry& rivalry, std::vector<int>& order) {
  if (std::has_single_bit(symbols)) return order.push_back(std::countr_zero(symbols));
  unsigned best = 0;
  double most = -1;
  for (unsigned half = symbols; half != 0; half = (half - 1) & symbols) {
    if (2 * std::popcount(half) != std::popcount(symbols)) continue;
    const double kept = rivalry_within(half, rivalry) + rivalry_within(symbols ^ half, rivalry);
    if (kept > most) {
      most = kept;
      best = half;
    }
  }
  append_by_halves(best, rivalry, order);
  append_by_halves(symbols ^ best, rivalry, order);
}

}  // namespace

std::array<std::vector<Layer>, 8> rivals_together(const Frame& frame) {
  const std::vector<Layer> finished{0};
  std::vector<std::vector<Layer>> symbols;
  for (int symbol = 0; symbol < frame.order(); ++symbol) {
    if (std::vector<Layer> layers = layers_of(frame, symbol); layers != finished) symbols.push_back(layers);
  }
  symbols.resize(8, finished);

  std::array<Demand, 8> demands{};
  Rivalry rivalry{};
  for (int a = 0; a < 8; ++a) {
    demands[a] = demand_of(symbols[a]);
    for (int b = 0; b < a; ++b) {
      rivalry[a][b] = std::inner_product(demands[a].begin(), demands[a].end(), demands[b].begin(), 0.0);
    }
  }

  std::vector<int> order;
  append_by_halves(0xFF, rivalry, order);
  std::array<std::vector<Layer>, 8> ordered;
  for (int i = 0; i < 8; ++i) ordered[i] = std::move(symbols[order[i]]);
  return ordered;
}

}  // namespace hojin::latin
