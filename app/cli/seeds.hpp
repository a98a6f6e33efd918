#pragma once

#include "cli/command.hpp"
#include "game/kind.hpp"

namespace glassbox::cli {

/// `glassbox seeds`: seeds for a lesson.
[[nodiscard]] Command seeds_command(const GameList& games);

} // namespace glassbox::cli
