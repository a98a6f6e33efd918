#pragma once

#include "glassbox/roadster/engine.hpp"

#include <vector>

namespace glassbox::testing {

/// Every state of a game of random moves, from its start to its end. The seed also picks the rules.
[[nodiscard]] inline std::vector<roadster::State> random_roadster_game(Seed seed) {
    using namespace roadster;
    Dice dice(seed, Stream::Bot);
    const Rules rules{.size = min_size + dice.below(4),
                      .hunt = 50 * dice.below(3),
                      .decoys = dice.below(4) == 0 ? Decoys::Catch : Decoys::Wake,
                      .wake = seed % 3 == 0 ? 25 : min_wake};
    std::vector<State> states{new_game(rules, seed).value()};
    while (states.back().result == Result::Playing)
        if (const Expected<Step<State>> made = step(states.back(), directions[dice.below(4)]))
            states.push_back(made->state);
    return states;
}

} // namespace glassbox::testing
