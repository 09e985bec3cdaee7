#pragma once

#include <bit>
#include <cstdint>

namespace hojin {

/// A word with its lowest `count` bits set, for a count from 0 to 64.
constexpr std::uint64_t low_bits(int count) { return count >= 64 ? ~0ULL : (1ULL << count) - 1; }

/// The positions of a word's set bits, lowest first: `for (int digit : Bits(candidates))`.
class Bits {
 public:
  constexpr explicit Bits(std::uint64_t word) : word_(word) {}

  constexpr Bits begin() const { return *this; }
  static constexpr Bits end() { return Bits(0); }
  constexpr int operator*() const { return std::countr_zero(word_); }
  constexpr void operator++() { word_ &= word_ - 1; }
  friend constexpr bool operator==(Bits, Bits) = default;

 private:
  std::uint64_t word_;
};

}  // namespace hojin
