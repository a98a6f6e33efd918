#pragma once

#include "cli/grade/assignment.hpp"

namespace glassbox::cli {

[[nodiscard]] Command grade_command(std::vector<Assignment> assignments);

} // namespace glassbox::cli
