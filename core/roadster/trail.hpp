#pragma once

#include "roadster/game.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace glassbox::roadster {

/// Where the player has been. It reads each move once, so that a long game is no slower to play or scrub.
class Trail {
public:
    /// Reads only the new moves of a line that has grown, and all of any other line.
    void follow(const PlayerViews& views) {
        const bool same_line = views.is_on_line(read_to_, revision_);
        if (!same_line) first_visit_.fill(std::numeric_limits<replay::Position>::max());
        for (replay::Position position = same_line ? read_to_ + 1 : 0; position <= views.last(); ++position) {
            const View seen = views.at(position);
            visit(seen.player, position);
            if (seen.last && seen.last->stepped_to) visit(*seen.last->stepped_to, position);
        }
        read_to_ = views.last();
        revision_ = views.revision_at(read_to_);
    }

    [[nodiscard]] bool has_visited(Cell cell, replay::Position by) const {
        return first_visit_[index_of(cell)] <= by;
    }

private:
    static int index_of(Cell cell) { return (cell.y * max_size) + cell.x; }

    void visit(Cell cell, replay::Position position) {
        replay::Position& first = first_visit_[index_of(cell)];
        first = std::min(first, position);
    }

    replay::Position read_to_ = 0;
    replay::Revision revision_ = 0;
    std::array<replay::Position, std::size_t{max_size} * max_size> first_visit_{};
};

} // namespace glassbox::roadster
