#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "replay/timeline.hpp"
#include "support/progress.hpp"

#include <map>

namespace glassbox::mastermind {

/// The coach's guesses so far worked out, by the board and the clues that led to each.
using KnownGuesses = std::map<std::string, Code>;

/// How the game that begins at `first` ends for a player who follows the coach's first strategy, minimax.
[[nodiscard]] Expected<replay::Standing> par(const State& first, Progress& progress, KnownGuesses& known);

/// Works out the whole board at once, which is far quicker than hundreds of games on it. It leaves alone a
/// board so large that the coach might sample.
void learn_every_guess(const Rules& rules, Progress& progress, KnownGuesses& known);

} // namespace glassbox::mastermind
