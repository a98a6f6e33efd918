// What a program drew in all its games, with borders, labels and darkness taken away.
#pragma once

#include "roadster/grader/trials.hpp"

namespace glassbox::roadster::grader {

/// A character that stands out. Its place is counted in characters, not in the room's cells.
struct Mark {
    char32_t glyph = 0;
    Cell at;
};

/// The picture on one screen.
struct Frame {
    std::optional<Direction> move; ///< That led to it.
    bool is_drawn = false;
    std::vector<Mark> things; ///< Neither the player, nor floor, nor trail.
    std::optional<Cell> player;
};

/// One game, short of its last screen, when anything may be shown.
using Scene = std::vector<Frame>;

struct Film {
    std::vector<Scene> scenes; ///< One for each trial.
    /// The characters from one cell to the next, across and down. Empty, like each `Frame::player`, unless
    /// the player was seen to move on a regular grid.
    std::optional<Cell> pitch;

    /// Where a step from `at` is drawn.
    [[nodiscard]] Cell step(Cell at, Direction move, int cells = 1) const;
};

[[nodiscard]] Film film_of(const Trials& trials);

/// How far `glyph` went between two frames, in the direction of the move. Empty unless each shows it once.
[[nodiscard]] std::optional<int> advance_of(char32_t glyph, const Frame& before, const Frame& after);

} // namespace glassbox::roadster::grader
