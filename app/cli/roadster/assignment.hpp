#pragma once

#include "cli/grade/assignment.hpp"

namespace glassbox::cli {

[[nodiscard]] Assignment roadster_assignment();

} // namespace glassbox::cli
