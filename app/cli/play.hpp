#pragma once

#include "cli/command.hpp"
#include "replay/game_kind.hpp"

namespace glassbox::cli {

/// `glassbox play`: a sitting on the console.
[[nodiscard]] Command play_command(const replay::GameList& games);

} // namespace glassbox::cli
