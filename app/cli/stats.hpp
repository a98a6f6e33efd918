#pragma once

#include "cli/command.hpp"
#include "game/kind.hpp"

namespace glassbox::cli {

/// `glassbox stats`: the history in numbers.
[[nodiscard]] Command stats_command(const GameList& games);

} // namespace glassbox::cli
