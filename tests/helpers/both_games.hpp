#pragma once

#include "mastermind/game.hpp"
#include "roadster/game.hpp"

namespace glassbox::testing {

/// For tests that do not link the program's own list, which comes with the windows.
[[nodiscard]] inline replay::GameList both_games() {
    return {&replay::kind_of<mastermind::Game>(), &replay::kind_of<roadster::Game>()};
}

} // namespace glassbox::testing
