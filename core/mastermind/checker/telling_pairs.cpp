#include "mastermind/checker/telling_pairs.hpp"

#include "mastermind/checker/all_codes.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

/// A secret and a guess, with what each scorer prints for them: the right one, then each known bug.
struct Trial {
    Code secret;
    Code guess;
    std::vector<Marks> printed;
};

/// Two scorers, as positions in `Trial::printed`, that no chosen pair tells apart yet.
struct Lookalikes {
    std::size_t first = 0;
    std::size_t second = 0;
};

/// Renaming the colours changes no clue, so one secret of each pattern is enough: 1123, but not 2231.
bool brings_in_colours_in_order(const Code& code) {
    Digit highest = 0;
    for (const Digit digit : code) {
        if (digit > highest + 1) return false;
        highest = std::max(highest, digit);
    }
    return true;
}

std::vector<Trial> all_trials(const Rules& rules, const Progress& progress) {
    std::vector<Trial> trials;
    for (std::optional<Code> secret = first_code(rules); secret; secret = code_after(*secret, rules)) {
        if (progress.cancelled()) return {};
        if (!brings_in_colours_in_order(*secret)) continue;
        for (std::optional<Code> guess = first_code(rules); guess; guess = code_after(*guess, rules)) {
            // Many programs announce a win without scoring it.
            if (guess == secret) continue;
            Trial trial{.secret = *secret, .guess = *guess, .printed = {marks_of(score(*secret, *guess))}};
            for (const KnownBug& bug : known_bugs())
                trial.printed.push_back(printed_with(bug, *secret, *guess));
            trials.push_back(std::move(trial));
        }
    }
    return trials;
}

bool tells_apart(const Trial& trial, Lookalikes scorers) {
    return trial.printed[scorers.first] != trial.printed[scorers.second];
}

/// The first trial that tells the most lookalikes apart, or null when none tells any.
const Trial* most_telling(std::span<const Trial> trials, std::span<const Lookalikes> lookalikes) {
    const Trial* best = nullptr;
    std::ptrdiff_t best_count = 0;
    for (const Trial& trial : trials) {
        const std::ptrdiff_t count = std::ranges::count_if(
            lookalikes, [&](Lookalikes scorers) { return tells_apart(trial, scorers); });
        if (count <= best_count) continue;
        best = &trial;
        best_count = count;
    }
    return best;
}

TellingPair pair_of(const Trial& trial) {
    TellingPair pair{.secret = trial.secret, .guess = trial.guess, .right = trial.printed.front()};
    for (std::size_t bug = 0; bug < known_bugs().size(); ++bug)
        if (const Marks& printed = trial.printed[bug + 1]; printed != pair.right)
            pair.symptoms.push_back({.bug = &known_bugs()[bug], .printed = printed});
    return pair;
}

} // namespace

std::vector<TellingPair> telling_pairs(const Progress& progress) {
    std::vector<Lookalikes> lookalikes;
    for (std::size_t second = 1; second <= known_bugs().size(); ++second)
        for (std::size_t first = 0; first < second; ++first) lookalikes.push_back({first, second});

    const std::vector<Trial> trials = all_trials(Rules{}, progress);
    std::vector<TellingPair> pairs;
    while (const Trial* const best = most_telling(trials, lookalikes)) {
        if (progress.cancelled()) return {};
        pairs.push_back(pair_of(*best));
        std::erase_if(lookalikes, [&](Lookalikes scorers) { return tells_apart(*best, scorers); });
    }
    return pairs;
}

} // namespace glassbox::mastermind::checker
