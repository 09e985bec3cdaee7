#pragma once

#include <stdexcept>
#include <string>

namespace hojin {

/// The one exception that the library throws. Its message is meant for the user and names place and cause.
class Error : public std::runtime_error {
 public:
  enum class Kind {
    invalid_input,  ///< A bad argument, unreadable input, or input past a limit.
    io,             ///< A file could not be read or written.
    impossible,     ///< What was asked for provably does not exist.
    out_of_reach,   ///< It may exist, but no method here reaches it.
    stopped,        ///< The stop token was set before the work ended.
  };

  Error(Kind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  Kind kind() const noexcept { return kind_; }

 private:
  Kind kind_;
};

}  // namespace hojin
