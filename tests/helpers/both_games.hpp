#pragma once

#include "mastermind/game.hpp"
#include "replay/tutor.hpp"
#include "roadster/game.hpp"

namespace glassbox::testing {

/// For the core's tests, which cannot see the program's own list.
[[nodiscard]] inline replay::GameList both_games() {
    return {&replay::kind_of<mastermind::Game>(), &replay::kind_of<roadster::Game>()};
}

[[nodiscard]] inline replay::Tutors both_tutors() {
    return replay::Tutors(replay::GameTypes<mastermind::Game, roadster::Game>{});
}

} // namespace glassbox::testing
