// Bots, and simulations of many of their games. A bot sees only views, and draws only from `Stream::Bot`.
#pragma once

#include "game/timeline.hpp"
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
struct BotSetup {
    Bot bot = Bot::Coach;
    Rules rules;
    std::optional<Layout> layout; ///< Placed by hand, in place of the seed's.

    bool operator==(const BotSetup&) const = default;
};

struct BotGame {
    std::vector<Direction> moves;    ///< One for each turn.
    Result result = Result::Playing; ///< `Won`, `Starman`, or still `Playing` at the turn limit.

    bool operator==(const BotGame&) const = default;
};

/// Refuses bad rules and a bad layout. Once `progress` is cancelled, the bot stops where it is.
[[nodiscard]] Expected<BotGame> play_game(const BotSetup& trial, Seed seed, const Progress& progress = {});

/// How the game that begins at `first` ends for a player who follows the coach.
[[nodiscard]] inline Expected<GameProgress> par(const State& first, Seed seed, const Progress& progress) {
    return play_game({Bot::Coach, first.rules, first.layout}, seed, progress)
        .transform([](const BotGame& game) {
            return GameProgress{.result = game.result, .turns = static_cast<int>(game.moves.size())};
        });
}

inline constexpr int max_games = 100'000'000;

/// How many games of each ending a summary lists. The limit keeps a summary small, however many games it
/// counts.
inline constexpr int max_listed_games = 1000;

struct Simulation {
    BotSetup trial;
    Seed first_seed = 0; ///< Game i has the seed `first_seed` + i, which wraps around to 0.
    int games = 1;
    int threads = 1; ///< Changes nothing but the time taken.
};

/// `play_game` with this seed gives the game's moves.
struct ListedGame {
    int index = 0;
    Seed seed = 0;
    int turns = 0;

    bool operator==(const ListedGame&) const = default;
};

/// The games that ended in one way.
struct EndingCount {
    int count = 0;
    std::vector<int> by_turns;      ///< `by_turns[t]` of them took t turns. It ends with the longest.
    std::vector<ListedGame> listed; ///< The first `max_listed_games` of them, in order.

    /// Empty where there are no games.
    [[nodiscard]] std::optional<double> mean_turns() const;

    bool operator==(const EndingCount&) const = default;
};

struct SimulationResult {
    EndingCount found;
    EndingCount starman;
    EndingCount unfinished; ///< Stopped at `turn_limit`.

    [[nodiscard]] int games() const { return found.count + starman.count + unfinished.count; }

    bool operator==(const SimulationResult&) const = default;
};

/// Refuses bad rules, a bad layout, and a number of games or threads that is out of range.
/// Once `progress` is cancelled, the result is an error.
[[nodiscard]] Expected<SimulationResult> simulate(const Simulation& simulation, Progress& progress);

} // namespace glassbox::roadster::coach
