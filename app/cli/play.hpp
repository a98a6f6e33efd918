#pragma once

#include "cli/command.hpp"
#include "game/kind.hpp"

namespace glassbox::cli {

/// `glassbox play`: a sitting on the console.
[[nodiscard]] Command play_command(const GameList& games);

} // namespace glassbox::cli
