#include "mastermind/checker/telling_pairs.hpp"

#include "mastermind/checker/alphabet.hpp"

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

std::vector<Trial> all_trials(const Rules& rules, Repeats repeats, const Progress& progress) {
    std::vector<Trial> trials;
    for (std::optional<Code> secret = first_code(rules); secret; secret = code_after(*secret, rules)) {
        if (progress.cancelled()) return {};
        if (!brings_in_colours_in_order(*secret)) continue;
        if (repeats == Repeats::NotInSecret && has_repeat(*secret)) continue;
        for (std::optional<Code> guess = first_code(rules); guess; guess = code_after(*guess, rules)) {
            // Many programs announce a win without scoring it.
            if (guess == secret) continue;
            Trial trial{.secret = *secret, .guess = *guess, .printed = {marks_of(clue_for(*secret, *guess))}};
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

std::vector<TellingPair> telling_pairs(Repeats repeats, const Progress& progress) {
    const std::vector<Trial> trials = all_trials(Rules{}, repeats, progress);
    std::vector<const Trial*> chosen;
    // The pairs for the first ten bugs are on people's worksheets, so later bugs may only add to them.
    for (const std::size_t bugs : {std::size_t{10}, known_bugs().size()}) {
        std::vector<Lookalikes> lookalikes;
        for (std::size_t second = 1; second <= bugs; ++second)
            for (std::size_t first = 0; first < second; ++first) lookalikes.push_back({first, second});
        while (true) {
            if (progress.cancelled()) return {};
            for (const Trial* const trial : chosen)
                std::erase_if(lookalikes, [&](Lookalikes scorers) { return tells_apart(*trial, scorers); });
            const Trial* const best = most_telling(trials, lookalikes);
            if (best == nullptr) break;
            chosen.push_back(best);
        }
    }
    std::vector<TellingPair> pairs;
    pairs.reserve(chosen.size());
    for (const Trial* const trial : chosen) pairs.push_back(pair_of(*trial));
    return pairs;
}

} // namespace glassbox::mastermind::checker
