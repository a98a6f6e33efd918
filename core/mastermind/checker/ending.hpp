// Checks how a game ends: that a win is noticed, is real, and is counted right.
#pragma once

#include "mastermind/checker/report.hpp"
#include "mastermind/checker/transcript.hpp"

namespace glassbox::mastermind::checker {

/// The faults found. `read` holds the game's secret and one round for each of `game`.
[[nodiscard]] std::vector<Finding> check_ending(const PrintedGame& game, const GameReport& read);

} // namespace glassbox::mastermind::checker
