#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "hojin/estimate.hpp"

namespace hojin::jobs {

/// The running sums of a sample of numbers from 0 up.
class Moments {
 public:
  void add(double value) {
    ++size_;
    sum_ += value;
    squares_ += value * value;
    largest_ = std::max(largest_, value);
  }

  /// How many equal values would say as much (Kish's effective size). A few large ones make it small.
  double weight() const { return sum_ == 0 ? 0 : sum_ * sum_ / squares_; }

  /// The sum of the population, of which this sample was drawn without replacement.
  ///
  /// The textbook interval is too short on skewed values, since a sample that has missed the rare large ones
  /// also looks steady. So each bound supposes that one more draw would have gone against it, and lies three
  /// standard errors out on a logarithmic scale.
  Interval total(double population) const {
    if (size_ == population) return {sum_, sum_, sum_};
    if (sum_ == 0) return {0, 0, std::numeric_limits<double>::infinity()};
    const double unseen = population - size_;
    return {sum_ + unseen * bound_on_mean(0, -3), sum_ + unseen * sum_ / size_,
            sum_ + unseen * bound_on_mean(2 * largest_, 3)};
  }

 private:
  double bound_on_mean(double next_draw, double errors) const {
    const double mean = (sum_ + next_draw) / (size_ + 1);
    const double mean_square = (squares_ + next_draw * next_draw) / (size_ + 1);
    const double standard_error = std::sqrt(std::max(0.0, mean_square - mean * mean) / size_);
    return mean * std::exp(errors * standard_error / mean);
  }

  double size_ = 0;
  double sum_ = 0;
  double squares_ = 0;
  double largest_ = 0;
};

}  // namespace hojin::jobs
