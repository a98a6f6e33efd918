// Gives one printed game its verdict.
#pragma once

#include "mastermind/checker/clues.hpp"
#include "mastermind/checker/report.hpp"
#include "mastermind/checker/search.hpp"

namespace glassbox::mastermind::checker {

/// Shared by all games of a transcript. They are apart so that explaining one game never costs a later game
/// its verdict.
struct Budgets {
    Budget verdicts;
    Budget contradictions;
    Budget diagnoses;
};

[[nodiscard]] GameReport judge(const PrintedGame& game, const ClueReader& clues, Budgets& budgets);

} // namespace glassbox::mastermind::checker
