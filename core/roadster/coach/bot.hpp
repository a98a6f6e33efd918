// Players that need no keyboard. They get views only, and chance only from `Stream::Bot`.
#pragma once

#include "glassbox/roadster/engine.hpp"
#include "support/progress.hpp"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace glassbox::roadster::coach {

enum class Bot {
    Random, ///< Makes any move but one into a wall.
    Hints,  ///< Keeps going while it gets warmer, and remembers nothing.
    Coach,  ///< Follows the coach's advice.
};

/// In the order of `Bot`.
inline constexpr std::array<std::string_view, 3> bot_names{"random", "hints", "coach"};

[[nodiscard]] constexpr std::string_view to_string(Bot bot) {
    return bot_names[std::to_underlying(bot)];
}

/// A bot stops after this many turns.
inline constexpr int turn_limit = 10'000;

/// Who plays, and in what kind of room. With a seed, this decides a whole game.
struct Trial {
    Bot bot = Bot::Coach;
    Rules rules;
    std::optional<Layout> layout; ///< Placed by hand, in place of the seed's.

    bool operator==(const Trial&) const = default;
};

struct BotGame {
    std::vector<Direction> moves;    ///< One for each turn.
    Result result = Result::Playing; ///< `Won`, `Starman`, or still `Playing` at the turn limit.

    bool operator==(const BotGame&) const = default;
};

/// Refuses bad rules and a bad layout. Once `progress` is cancelled, the bot stops where it is.
[[nodiscard]] Expected<BotGame> play_game(const Trial& trial, Seed seed, const Progress& progress = {});

} // namespace glassbox::roadster::coach
