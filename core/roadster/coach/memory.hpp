// The coach's knowledge at any position of a game's timeline.
#pragma once

#include "roadster/coach/knowledge.hpp"
#include "roadster/game.hpp"

namespace glassbox::roadster::coach {

/// A new move costs one move's work, and it keeps a copy every so often,
/// so that going back is quick too.
class Memory {
public:
    /// Gives the knowledge at the cursor. Empty while it is still catching up on a long game, which it does a
    /// little at each call.
    [[nodiscard]] std::optional<Knowledge> recall(const GameViews& views);

private:
    struct Snapshot {
        Position position = 0;
        Revision revision = 0; ///< Of the line as far as `position`.
        Knowledge knowledge;
    };

    std::vector<Snapshot> kept_; ///< In order of position.
    std::optional<Snapshot> latest_;
};

} // namespace glassbox::roadster::coach
