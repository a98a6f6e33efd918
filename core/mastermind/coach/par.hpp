#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "replay/timeline.hpp"
#include "support/progress.hpp"

namespace glassbox::mastermind {

/// How the game that begins at `first` ends for a player who follows the coach's first strategy, minimax.
[[nodiscard]] Expected<replay::Standing> par(const State& first, Progress& progress);

} // namespace glassbox::mastermind
