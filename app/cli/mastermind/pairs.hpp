#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// `glassbox pairs`: lists secrets and guesses that bring scoring bugs to light.
[[nodiscard]] Command pairs_command();

} // namespace glassbox::cli
