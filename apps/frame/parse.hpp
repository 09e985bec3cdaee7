#pragma once

#include <optional>

#include "frame/arguments.hpp"
#include "frame/verb.hpp"

namespace hojin::app {

struct Invocation {
  Verb verb;
  Arguments arguments;
};

/// Returns nothing after printing the help or version that was asked for. Throws on bad usage.
std::optional<Invocation> parse(int argc, char** argv);

/// The flags that this verb takes: its own, and those common to all.
std::vector<Flag> all_flags(const Verb& verb);

}  // namespace hojin::app
