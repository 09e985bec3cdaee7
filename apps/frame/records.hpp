#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "frame/context.hpp"

namespace hojin::app {

/// Shows `visit` each record of the inputs, bad ones too. An unreadable input is reported and skipped.
/// A visitor that holds records back can answer them in `after`, which sees the reader before it goes on or
/// waits.
template <class Reader, class Options, class Visit>
void for_each_record(Context& context, const Options& options, Visit visit,
                     const std::function<void(Reader&)>& after = {}) {
  for (const Input& input : context.inputs()) {
    std::optional<Reader> reader;
    const auto next = [&]() -> decltype(reader->next()) {
      try {
        if (!reader) reader.emplace(input, options, context.execution().stop);
        return reader->next();
      } catch (const Error& error) {
        if (context.interrupted()) throw;
        context.report(error);
        return std::nullopt;
      }
    };
    while (auto record = next()) {
      visit(std::move(*record));
      if (after) after(*reader);
      if (!reader->ready()) context.results().flush();
    }
  }
}

}  // namespace hojin::app
