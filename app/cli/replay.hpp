#pragma once

#include "cli/command.hpp"
#include "game/kind.hpp"
#include "game/tutor.hpp"

namespace glassbox::cli {

/// `glassbox replay`: a record, turn by turn.
[[nodiscard]] Command replay_command(const GameList& games, const Tutors& tutors);

} // namespace glassbox::cli
