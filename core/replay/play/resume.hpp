// A game put aside, with all that a record leaves out: the cursor, the status and the replaced lines.
#pragma once

#include "replay/play/controller.hpp"

namespace glassbox::replay {

struct PausedGame {
    std::unique_ptr<Timeline> timeline;
    GameStatus status;
};

[[nodiscard]] std::string write_paused(const Controller& controller);
[[nodiscard]] Expected<PausedGame> parse_paused(std::string_view bytes, const GameKind& kind);

} // namespace glassbox::replay
