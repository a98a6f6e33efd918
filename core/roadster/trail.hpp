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
    void follow(const PlayerViews& views);

    [[nodiscard]] bool has_visited(Cell cell, replay::Position by) const {
        return firsts_[index_of(cell)].visit <= by;
    }
    /// Whether the torch had lit this cell by then.
    [[nodiscard]] bool has_lit(Cell cell, replay::Position by) const {
        return firsts_[index_of(cell)].lit <= by;
    }
    [[nodiscard]] bool heard_snoring_at(Cell cell, replay::Position by) const {
        return firsts_[index_of(cell)].snoring <= by;
    }
    /// The view at the cursor, with every car that has been seen so far. Cars never move.
    [[nodiscard]] View with_remembered_cars(const PlayerViews& views) const;

private:
    static constexpr replay::Position never = std::numeric_limits<replay::Position>::max();

    struct Firsts {
        replay::Position visit = never;
        replay::Position lit = never;
        replay::Position snoring = never;
    };

    static int index_of(Cell cell) { return (cell.y * max_size) + cell.x; }
    void read(const View& seen, replay::Position position);

    replay::Position read_to_ = 0;
    replay::Revision revision_ = 0;
    std::array<Firsts, std::size_t{max_size} * max_size> firsts_{};
    std::array<replay::Position, 3> car_first_seen_{};
};

} // namespace glassbox::roadster
