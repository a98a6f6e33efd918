#pragma once

#include "game/tutor.hpp"
#include "mastermind/game.hpp"
#include "roadster/game.hpp"

namespace glassbox::testing {

/// For the core's tests, which cannot see the program's own list.
[[nodiscard]] inline GameList both_games() {
    return {&kind_of<mastermind::Game>(), &kind_of<roadster::Game>()};
}

[[nodiscard]] inline Tutors both_tutors() {
    return Tutors(GameTypes<mastermind::Game, roadster::Game>{});
}

} // namespace glassbox::testing
