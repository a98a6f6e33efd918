#pragma once

#include "roadster/coach/knowledge.hpp"
#include "roadster/game.hpp"

namespace glassbox::roadster::coach {

/// Knowledge at any position of a game. A new move costs one move's work, and it keeps a copy every so often,
/// so that going back is quick too.
class Memory {
public:
    /// At the cursor. Empty while it is still catching up on a long game, which it does a little at each
    /// call.
    [[nodiscard]] std::optional<Knowledge> recall(const GameViews& views);

    /// Over its whole life.
    [[nodiscard]] long long moves_read() const { return moves_read_; }

private:
    struct Snapshot {
        Position position = 0;
        Revision revision = 0; ///< Of the line as far as `position`.
        Knowledge knowledge;
    };

    std::vector<Snapshot> kept_; ///< In order of position.
    std::optional<Snapshot> latest_;
    long long moves_read_ = 0;
};

} // namespace glassbox::roadster::coach
