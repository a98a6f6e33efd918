// Playing a student's program many times, and writing down what it showed.
#pragma once

#include "glassbox/roadster/engine.hpp"
#include "roadster/grader/dialogue.hpp"

namespace glassbox::roadster::grader {

inline constexpr int room_size = Rules{}.size;
inline constexpr int longest_push = room_size + 1; ///< Meets a wall twice, even from the far side.

enum class Plan {
    Follow, ///< Goes where the hints say.
    Defy,   ///< Goes where they say not to, which shows whether following them was any help.
    Sweep,  ///< Pushes into each wall, then crosses the room row by row.
};

struct Turn {
    Direction move = Direction::North;
    std::string screen;
    std::optional<Hint> hint;
    bool was_refused = false;
};

enum class Stop { Unfinished, Offer, Exit, Fault };

/// One game, as it was seen.
struct Trial {
    Plan plan = Plan::Follow;
    int number = 1; ///< Among the games of its run.
    std::string opening;
    std::vector<Turn> turns;
    Stop stop = Stop::Unfinished;
    Result result = Result::Playing; ///< Stays so unless the game ended with words that tell.
    bool has_hung = false;
    std::string fault;    ///< See `Output::fault`.
    std::string doubt;    ///< See `Dialogue::doubt`.
    std::string farewell; ///< What it printed when another game was declined.

    [[nodiscard]] std::string keys() const;
    /// Whether it was over after a search's first two moves, which lead back to the start.
    [[nodiscard]] bool ended_at_start() const;
    /// Whether its replies differ by more than a counter, as they would not at a question that refuses moves.
    [[nodiscard]] bool shows_moves() const;
};

using Trials = std::vector<Trial>;

/// A plan is played until any of these is reached. They are counts, so every machine does the same work.
struct Effort {
    int starts = 0;
    int games = 0;
    int moves = 0;
};

/// Adds games to `trials`. Each run takes the next `seed`, and one in which the program was spent is left
/// out. Nothing is played after a second hang, since each takes as long as all the other games together.
void play(const Subject& subject, Plan plan, Effort effort, Seed seed, Trials& trials);

/// One search, in a run whose first random numbers offer each of the five things this row and column.
[[nodiscard]] Trial play_crowded(const Subject& subject, int diagonal);

} // namespace glassbox::roadster::grader
