// Many programs say more than the clue each time: they repeat the guess, redraw the board or print a legend.
#pragma once

#include "mastermind/checker/transcript.hpp"

namespace glassbox::mastermind::checker {

/// Gives each round its `reply`, from what is new in its answer.
void read_replies(std::span<PrintedGame> games, const Progress& progress);

} // namespace glassbox::mastermind::checker
