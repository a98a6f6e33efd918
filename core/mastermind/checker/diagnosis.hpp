// Names the bugs that would have printed a game's clues.
#pragma once

#include "mastermind/checker/report.hpp"
#include "mastermind/checker/search.hpp"

namespace glassbox::mastermind::checker {

/// Adds to a game with wrong clues each known bug that explains all of them, and how to fix it. With no
/// secret known, a bug explains them when it does so for some one code.
void diagnose(GameReport& game, std::span<const Evidence> evidence, Budget& budget);

} // namespace glassbox::mastermind::checker
