#pragma once

#include "cli/command.hpp"
#include "replay/game_kind.hpp"

namespace glassbox::cli {

/// `glassbox stats`: the history in numbers.
[[nodiscard]] Command stats_command(const replay::GameList& games);

} // namespace glassbox::cli
