// Gives one printed game its verdict.
#pragma once

#include "mastermind/checker/checker.hpp"
#include "mastermind/checker/search.hpp"
#include "mastermind/checker/transcript.hpp"

namespace glassbox::mastermind::checker {

/// Shared by all games of a transcript. They are apart so that explaining one game never costs a later game
/// its verdict.
struct Budgets {
    Budget verdicts;
    Budget contradictions;
    Budget diagnoses;
};

/// `options` must speak for this very game, and its secret must fit the game's rules.
[[nodiscard]] GameReport judge(const PrintedGame& game, const Options& options, Budgets& budgets);

} // namespace glassbox::mastermind::checker
