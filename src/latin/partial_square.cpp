#include "latin/partial_square.hpp"

namespace hojin::latin {
namespace {

/// A random perfect matching of 0..size-1 with itself, by augmenting paths (Kuhn).
template <class Allowed>
class Matching {
 public:
  Matching(int size, Allowed allowed, Random& random)
      : allowed_(allowed), rights_(random.permutation(size)), left_of_(size, blank) {}

  /// Each right side's partner, if all have one.
  std::optional<std::vector<int>> find() {
    for (int left = 0; left < std::ssize(rights_); ++left) {
      visited_.assign(rights_.size(), false);
      if (!augment(left)) return std::nullopt;
    }
    return left_of_;
  }

 private:
  bool augment(int left) {
    for (const bool may_displace : {false, true}) {
      for (const int right : rights_) {
        if ((left_of_[right] != blank) != may_displace || visited_[right] || !allowed_(left, right)) continue;
        visited_[right] = true;
        if (may_displace && !augment(left_of_[right])) continue;
        left_of_[right] = left;
        return true;
      }
    }
    return false;
  }

  Allowed allowed_;
  std::vector<int> rights_;
  std::vector<int> left_of_;
  std::vector<bool> visited_;
};

}  // namespace

PartialSquare::PartialSquare(const Square& givens) {
  third_.fill(Grid<int>(givens.order(), blank));
  for (int row = 0; row < order(); ++row) {
    for (int column = 0; column < order(); ++column) {
      if (givens(row, column) != blank) add({row, column, givens(row, column)});
    }
  }
}

bool PartialSquare::allows(const Triple& triple) const {
  const auto [row, column, symbol] = triple;
  if (third(0, row, column) != blank) return third(0, row, column) == symbol;
  return third(1, column, symbol) == blank && third(2, symbol, row) == blank;
}

void PartialSquare::add(const Triple& triple) {
  for (int part = 0; part < 3; ++part) {
    third_[part](triple[part], triple[next_part(part)]) = triple[previous_part(part)];
  }
}

void PartialSquare::remove(const Triple& triple) {
  for (int part = 0; part < 3; ++part) third_[part](triple[part], triple[next_part(part)]) = blank;
}

bool PartialSquare::each_line_can_be_finished(Random& random) const {
  for (int part = 0; part < 3; ++part) {
    for (int first = 0; first < order(); ++first) {
      const auto allowed = [&](int second, int third) {
        return allows(triple_from(part, first, second, third));
      };
      if (!Matching(order(), allowed, random).find()) return false;
    }
  }
  return true;
}

bool PartialSquare::fill_line(Line line, Random& random) {
  const auto triple = [&](int position, int symbol) {
    const Cell cell = line.cell(order(), position);
    return Triple{cell.row, cell.column, symbol};
  };
  const auto allowed = [&](int position, int symbol) { return allows(triple(position, symbol)); };
  const std::optional<std::vector<int>> positions = Matching(order(), allowed, random).find();
  if (!positions) return false;
  for (int symbol = 0; symbol < order(); ++symbol) add(triple((*positions)[symbol], symbol));
  return true;
}

}  // namespace hojin::latin
