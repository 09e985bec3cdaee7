// Makes a magic square from two special seeds and checks it, then asks for one that cannot exist.
#include <hojin/magic.hpp>
#include <iostream>

int main() {
  using namespace hojin;
  const auto show = [](const magic::Made& made) {
    const magic::Report report = magic::check(made.square);
    if (report.has(magic::Property::magic)) std::cout << "every line adds up to " << report.sum << '\n';
  };
  magic::make({.order = 5, .method = magic::Method::seeds, .seed = 1}, show);
  try {
    magic::make({.order = 2}, show);
  } catch (const Error& error) {
    if (error.kind() == Error::Kind::impossible) std::cout << "there is none of order 2\n";
  }
}
