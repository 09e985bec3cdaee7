#include "frame/main.hpp"

#include <csignal>
#include <cstdio>
#include <new>

#include "core/errors.hpp"
#include "frame/context.hpp"
#include "frame/parse.hpp"

namespace hojin::app {
namespace {

void run_verb(const Verb& verb, Context& context) {
  try {
    if (verb.arguments.empty() && !context.arguments.words.empty()) {
      throw invalid_input("this command takes only flags, not \"" + context.arguments.words[0] + "\"");
    }
    verb.run(context);
    if (!context.interrupted()) return context.results().finish();
  } catch (const Error& error) {
    context.report(error);
  }
  // Standard output keeps what was found. An output file is not put in place, so the old one stays whole.
  context.results().flush();
}

}  // namespace

int run(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_DFL);  // A closed pipe ends the program quietly.
  std::signal(SIGXFSZ, SIG_IGN);  // A limit on file size is a failed write like any other.
  try {
    std::optional<Invocation> invocation = parse(argc, argv);
    if (!invocation) return 0;
    Context context(invocation->verb, std::move(invocation->arguments));
    run_verb(invocation->verb, context);
    return context.exit_code();
  } catch (const std::bad_alloc&) {
    std::fputs("hojin: out of memory\n", stderr);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "hojin: %s\n", error.what());
  }
  return 2;
}

}  // namespace hojin::app
