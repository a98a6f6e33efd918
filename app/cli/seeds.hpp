#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// `glassbox seeds`: seeds for a lesson.
[[nodiscard]] Command seeds_command();

} // namespace glassbox::cli
