#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "hojin/error.hpp"

namespace hojin::testing {

/// The kind of the Error that `action` throws, if it throws one.
template <class Action>
std::optional<Error::Kind> kind_thrown(Action action) {
  try {
    action();
  } catch (const Error& error) {
    return error.kind();
  }
  return std::nullopt;
}

}  // namespace hojin::testing

#define EXPECT_ERROR(statement, kind) \
  EXPECT_EQ(::hojin::testing::kind_thrown([=] { statement; }), ::hojin::Error::Kind::kind)
