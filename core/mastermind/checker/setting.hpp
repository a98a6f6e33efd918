// What a printed game was played with: its pegs, its alphabet and its secret.
#pragma once

#include "mastermind/checker/checker.hpp"
#include "mastermind/checker/transcript.hpp"

namespace glassbox::mastermind::checker {

/// Fills in the game's rules, alphabet and secret, and each round's guess. Each comes from the options, else
/// from what the program says, else from the guesses. Refuses options that do not fit the game.
[[nodiscard]] Expected<void> work_out_setting(PrintedGame& game, const Options& options);

} // namespace glassbox::mastermind::checker
