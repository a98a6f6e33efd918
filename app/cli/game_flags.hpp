// The flags that set a game up. They are its record's keys.
#pragma once

#include "cli/command.hpp"
#include "glassbox/detail/replay/game_kind.hpp"

namespace glassbox::cli {

/// The rule and set-up flags that were given, of any game.
[[nodiscard]] text::Pairs game_flags(const Arguments& arguments);

/// The game that the operand names. A flag that belongs to another game is refused.
[[nodiscard]] Expected<const replay::GameKind*> read_game(const Arguments& arguments);

} // namespace glassbox::cli
