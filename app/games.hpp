#pragma once

#include "mastermind/game.hpp"
#include "roadster/game.hpp"

namespace glassbox {

/// The one list of games, in the order in which people see them.
using AllGames = GameTypes<mastermind::Game, roadster::Game>;

} // namespace glassbox
