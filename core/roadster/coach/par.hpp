#pragma once

#include "replay/timeline.hpp"
#include "roadster/coach/bot.hpp"

namespace glassbox::roadster::coach {

/// How the game that begins at `first` ends for a player who follows the coach.
[[nodiscard]] inline Expected<replay::Standing> par(const State& first, Seed seed, const Progress& progress) {
    return play_game({Bot::Coach, first.rules, first.layout}, seed, progress)
        .transform([](const BotGame& game) {
            return replay::Standing{.result = game.result, .turns = static_cast<int>(game.moves.size())};
        });
}

} // namespace glassbox::roadster::coach
