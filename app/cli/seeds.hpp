#pragma once

#include "cli/command.hpp"
#include "replay/game_kind.hpp"

namespace glassbox::cli {

/// `glassbox seeds`: seeds for a lesson.
[[nodiscard]] Command seeds_command(const replay::GameList& games);

} // namespace glassbox::cli
