#pragma once

#include "glassbox/roadster/detail/game.hpp"

#include <array>
#include <limits>

namespace glassbox::roadster {

/// Where the player has been. It reads a line of moves once, so that scrubbing it costs nothing.
class Trail {
public:
    /// Does nothing while the line is the same.
    void follow(const Sight& sight) {
        if (std::exchange(revision_, sight.revision()) == sight.revision()) return;
        first_visit_.fill(std::numeric_limits<replay::Position>::max());
        for (replay::Position position = sight.last(); position >= 0; --position) {
            const View seen = sight.at(position);
            first_visit_[index_of(seen.player)] = position;
            if (seen.last && seen.last->stepped_to) first_visit_[index_of(*seen.last->stepped_to)] = position;
        }
    }

    [[nodiscard]] bool has_visited(Cell cell, replay::Position by) const {
        return first_visit_[index_of(cell)] <= by;
    }

private:
    static int index_of(Cell cell) { return (cell.y * max_size) + cell.x; }

    std::uint64_t revision_ = 0;
    std::array<replay::Position, std::size_t{max_size} * max_size> first_visit_{};
};

} // namespace glassbox::roadster
