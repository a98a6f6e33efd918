// Secrets and guesses that bring scoring bugs to light.
#pragma once

#include "mastermind/checker/bugs.hpp"
#include "support/progress.hpp"

#include <vector>

namespace glassbox::mastermind::checker {

struct Symptom {
    const KnownBug* bug = nullptr;
    Marks printed;
};

struct TellingPair {
    Code secret;
    Code guess;
    Marks right;
    std::vector<Symptom> symptoms; ///< Every known bug that gets this pair wrong.
};

enum class Repeats { Allowed, NotInSecret };

/// A short list for the default rules. Each known bug that can show with such secrets gets at least one pair
/// wrong, and no two that can be told apart print the same for all of them. It is searched for on each call,
/// so keep the result.
[[nodiscard]] std::vector<TellingPair> telling_pairs(Repeats repeats, const Progress& progress = {});

} // namespace glassbox::mastermind::checker
