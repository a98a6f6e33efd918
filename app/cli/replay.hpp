#pragma once

#include "cli/command.hpp"
#include "replay/game_kind.hpp"
#include "replay/tutor.hpp"

namespace glassbox::cli {

/// `glassbox replay`: a record, turn by turn.
[[nodiscard]] Command replay_command(const replay::GameList& games, const replay::Tutors& tutors);

} // namespace glassbox::cli
