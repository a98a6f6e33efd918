// Tests of real programs are skipped where the sandbox or a compiler is missing, but never in CI.
#pragma once

#include "program/build.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cstdlib>

namespace glassbox::testing {

inline void skip_outside_ci(const std::string& reason) {
    if (std::getenv("CI") != nullptr) FAIL(reason);
    SKIP(reason);
}

inline void need_sandbox(program::Containment containment = program::Containment::Sandbox) {
    if (const Expected<void> possible = program::require_runner(containment); !possible)
        skip_outside_ci(possible.error().message);
}

inline bool lacks_tool(const program::Built& built) {
    return !built && built.error().message.starts_with("This machine") && std::getenv("CI") == nullptr;
}

} // namespace glassbox::testing
