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
/// A flag's name, after its short form if it has one: "-o,--output".
std::string spellings(const Flag& flag);

/// The values that --format takes with this verb, and the same as a line of help.
std::vector<std::string_view> all_formats(const Verb& verb);
std::string format_help(const Verb& verb);

inline constexpr std::string_view exit_codes =
    "Exit codes: 0 done; 1 a definite no; 2 bad usage or input; 3 unknown (time limit, or out of reach).";

}  // namespace hojin::app
