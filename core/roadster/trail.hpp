#pragma once

#include "roadster/game.hpp"

#include <array>
#include <limits>

namespace glassbox::roadster {

/// What the player has found out on the way. It reads each move once, so that a long game is no slower to
/// play or scrub.
class Trail {
public:
    /// Reads only the new moves of a line that has grown, and all of any other line.
    void follow(const GameViews& views);

    [[nodiscard]] bool has_visited(Cell cell, Position by) const {
        return firsts_[index_of(cell)].visit <= by;
    }
    /// Whether the torch had lit this cell by then.
    [[nodiscard]] bool has_lit(Cell cell, Position by) const { return firsts_[index_of(cell)].lit <= by; }
    [[nodiscard]] bool heard_snoring_at(Cell cell, Position by) const {
        return firsts_[index_of(cell)].snoring <= by;
    }
    /// The view at the cursor, with every car that has been seen so far. Cars never move.
    [[nodiscard]] View with_remembered_cars(const GameViews& views) const;

private:
    static constexpr Position never = std::numeric_limits<Position>::max();

    struct Firsts {
        Position visit = never;
        Position lit = never;
        Position snoring = never;
    };

    static int index_of(Cell cell) { return (cell.y * max_size) + cell.x; }
    void read(const View& seen, Position position);

    Position read_to_ = 0;
    Revision revision_ = 0;
    std::array<Firsts, std::size_t{max_size} * max_size> firsts_{};
    std::array<Position, 3> car_first_seen_{};
};

} // namespace glassbox::roadster
