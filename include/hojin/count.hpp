#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hojin {

/// A whole number from 0 up, exact at any size.
class Count {
 public:
  Count() = default;
  Count(std::uint64_t value);  // NOLINT(google-explicit-constructor): a small count converts without loss.

  /// Reads decimal digits. Throws on anything else.
  static Count parse(std::string_view digits);

  /// The decimal digits.
  std::string to_string() const;
  /// The nearest double, for estimates.
  double to_double() const;

  Count& operator+=(const Count& other);
  Count& operator*=(const Count& other);
  /// Divides exactly. Throws if there is a remainder, which means that a sum is wrong or partial.
  Count& operator/=(const Count& divisor);

  friend Count operator+(Count left, const Count& right) { return left += right; }
  friend Count operator*(Count left, const Count& right) { return left *= right; }
  friend Count operator/(Count left, const Count& right) { return left /= right; }
  friend bool operator==(const Count&, const Count&) = default;

 private:
  std::vector<std::uint64_t> limbs_;  // Least significant first, without leading zeros.
};

}  // namespace hojin
