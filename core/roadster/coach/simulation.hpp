// Many games of one bot, and their totals.
#pragma once

#include "roadster/coach/bot.hpp"
#include "support/progress.hpp"

#include <optional>
#include <vector>

namespace glassbox::roadster::coach {

inline constexpr int max_games = 100'000'000;

/// How many games of each ending a summary lists. The limit keeps its size apart from the number of games.
inline constexpr int max_listed_games = 1000;

struct Simulation {
    Trial trial;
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
struct Tally {
    int count = 0;
    std::vector<int> by_turns;      ///< `by_turns[t]` of them took t turns. It ends with the longest.
    std::vector<ListedGame> listed; ///< The first `max_listed_games` of them, in order.

    /// Empty where there are no games.
    [[nodiscard]] std::optional<double> mean_turns() const;

    bool operator==(const Tally&) const = default;
};

struct Summary {
    Tally found;
    Tally starman;
    Tally unfinished; ///< Stopped at `turn_limit`.

    [[nodiscard]] int games() const { return found.count + starman.count + unfinished.count; }

    bool operator==(const Summary&) const = default;
};

/// Refuses bad rules, a bad layout, and a number of games or threads that is out of range.
/// Once `progress` is cancelled, the result is an error.
[[nodiscard]] Expected<Summary> simulate(const Simulation& simulation, Progress& progress);

} // namespace glassbox::roadster::coach
