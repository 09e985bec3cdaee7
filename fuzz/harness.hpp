#pragma once

#include <cstddef>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

#include "hojin/error.hpp"
#include "hojin/input.hpp"

namespace hojin::fuzz {

inline Input as_input(std::string text) { return {Input::Kind::text, std::move(text)}; }

inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken property: %s\n", property);
  std::abort();
}

/// Passes each record to `visit` until the input ends or is refused. No other exception may come out.
template <class Reader, class Options, class Visit>
void read_all(const Input& input, const Options& options, Visit visit) {
  try {
    Reader reader(input, options);
    while (const auto record = reader.next()) visit(*record);
  } catch (const Error& error) {
    require(error.kind() == Error::Kind::invalid_input, "bad input is refused as such");
  }
}

}  // namespace hojin::fuzz
