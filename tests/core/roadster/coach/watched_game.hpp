// Games with a coach looking on, for the tests of the coach and its bots.
#pragma once

#include "roadster/coach/bot.hpp"
#include "roadster/coach/knowledge.hpp"
#include "roadster/notation.hpp"

#include <cmath>
#include <string_view>

namespace glassbox::roadster::coach {

/// Whether an event that was expected so many times came within four standard deviations of that.
inline bool agrees(double expected, int observed) {
    return std::abs(observed - expected) <= 4 * std::sqrt(expected);
}

/// The truth beside what the coach makes of it.
struct WatchedGame {
    State state;
    Knowledge knowledge;

    explicit WatchedGame(const State& first) : state(first), knowledge(view(first)) {}

    /// `layout` is Roadster, Yugo, Pinto, Elon, player.
    explicit WatchedGame(std::string_view layout, const Rules& rules = {}, Seed seed = 0)
        : WatchedGame(start(rules, parse_layout(layout, rules).value(), seed).value()) {}

    void play(Direction move) {
        state = step(state, move).value().state;
        knowledge.observe(view(state));
    }

    void play(std::string_view letters) {
        for (const char letter : letters) play(direction_of(letter).value());
    }
};

/// Shows `visit` each moment of a bot's game, from the start to the end.
template <class Visit>
void watch(const BotSetup& trial, Seed seed, Visit visit) {
    WatchedGame game(
        (trial.layout ? start(trial.rules, *trial.layout, seed) : new_game(trial.rules, seed)).value());
    visit(game);
    const BotGame played = play_game(trial, seed).value();
    for (const Direction move : played.moves) {
        game.play(move);
        visit(game);
    }
}

} // namespace glassbox::roadster::coach
