// Checks how a game ends: that a win is noticed, is real, and is counted right.
#pragma once

#include "mastermind/checker/report.hpp"

namespace glassbox::mastermind::checker {

/// The faults found. `read` holds the game's secret and the rounds that were not refused.
[[nodiscard]] std::vector<Finding> check_ending(const PrintedGame& game, const GameReport& read);

} // namespace glassbox::mastermind::checker
