// The coach's opinions: how a guess splits the remaining codes, what to play, and how good a game was.
#pragma once

#include "game/timeline.hpp"
#include "glassbox/mastermind/code.hpp"
#include "glassbox/mastermind/engine.hpp"
#include "mastermind/solver/strategy.hpp"
#include "support/progress.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace glassbox::mastermind {

/// The codes that would give a guess one clue.
struct Part {
    Clue clue;
    int codes = 0;

    bool operator==(const Part&) const = default;
};

struct Split {
    Code guess;
    std::vector<Part> parts; ///< Those that hold a code, sorted by clue.
    bool can_win = false;    ///< The guess is one of the codes.
    int codes = 0;           ///< In all parts together.
    int worst = 0;           ///< The size of the largest part.
    double expected = 0;     ///< The size of the secret's part, on average.
    double bits = 0;         ///< The entropy of the clue.

    bool operator==(const Split&) const = default;
};

/// `guess` must be complete. Scores each code once, which fits in a frame up to about 100,000 codes:
/// keep the result until the guess changes.
[[nodiscard]] Split split(std::span<const Code> remaining, const Code& guess);

// What a strategy would play, and why. Both calls are too slow for a frame, and fail when cancelled.

struct Suggestion {
    Split split;          ///< The guess, and how it splits all the remaining codes.
    std::string reason;   ///< One sentence.
    bool sampled = false; ///< Guesses were weighed against a sample of the codes, so a better one may exist.

    bool operator==(const Suggestion&) const = default;
};

/// The guess that `solve` plays after `rounds`, unless it is `sampled`. The same rounds always give the
/// same suggestion. Fails as `check_solvable` and `Deduction::from` do.
[[nodiscard]] Expected<Suggestion> suggest(const Rules& rules, std::span<const Round> rounds,
                                           Strategy strategy, Progress& progress);

/// One played guess beside the strategy's choice in the same position.
struct ReviewedGuess {
    Split played;
    Suggestion best;
    int codes_after = 0;  ///< How many the clue really left; `played.codes` were possible before it.
    bool as_good = false; ///< By the strategy's own measure, the played guess is no worse.
    std::string comment;  ///< One sentence that compares the two.

    bool operator==(const ReviewedGuess&) const = default;
};

/// One entry for each round. Fails as `suggest` does.
[[nodiscard]] Expected<std::vector<ReviewedGuess>> review(const Rules& rules, std::span<const Round> rounds,
                                                          Strategy strategy, Progress& progress);

/// The coach's guesses so far worked out, by the board and the clues that led to each.
using KnownGuesses = std::map<std::string, Code>;

/// How the game that begins at `first` ends for a player who follows the coach's first strategy, minimax.
[[nodiscard]] Expected<GameProgress> par(const State& first, Progress& progress, KnownGuesses& known);

/// Works out the whole board at once, which is far quicker than hundreds of games on it. It leaves alone a
/// board so large that the coach might sample.
void learn_every_guess(const Rules& rules, Progress& progress, KnownGuesses& known);

} // namespace glassbox::mastermind
