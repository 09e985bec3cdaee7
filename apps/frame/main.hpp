#pragma once

namespace hojin::app {

/// Parses the command line, runs its verb, and returns the exit code.
int run(int argc, char** argv);

}  // namespace hojin::app
