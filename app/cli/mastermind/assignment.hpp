#pragma once

#include "cli/grade/assignment.hpp"

namespace glassbox::cli {

[[nodiscard]] Assignment mastermind_assignment();

} // namespace glassbox::cli
