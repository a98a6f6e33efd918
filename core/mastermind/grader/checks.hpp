// The parts of a grading, in the order in which they run.
#pragma once

#include "grading/check.hpp"
#include "mastermind/grader/breaker.hpp"

namespace glassbox::mastermind::grader {

using grading::Finding;
using grading::Outcome;
using Attempts = std::vector<Attempt>;

/// Games in which nothing was steered, to see what secrets the program picks by itself.
struct Survey {
    Attempts games;
    std::optional<std::string> stray; ///< A secret that is outside the stated alphabet.
};

/// Where the program states no alphabet, this leaves the breaker with the one that its secrets show.
[[nodiscard]] Survey survey_secrets(Breaker& breaker);

/// What a program will take as a guess.
struct Taste {
    bool takes_repeats = true;
    bool takes_leading_zero = true; ///< One that reads a whole number may lose it.
};

[[nodiscard]] Taste taste_of(Breaker& breaker, const Survey& survey);

/// Long games of telling guesses, against secrets with each pattern of repeats.
[[nodiscard]] Attempts probe_scoring(Breaker& breaker, Taste taste, Progress& progress);

/// Plays a game again with the lowest guesses in turn, to find a plainer case of a wrong clue.
[[nodiscard]] Attempts probe_lower_guesses(Breaker& breaker, Taste taste, const Attempt& won);

struct Scoring {
    Finding finding;
    std::string reading;
    std::vector<const checker::KnownBug*> bugs;
    std::optional<checker::GameReport> example;
};

[[nodiscard]] Scoring judge_scoring(const Attempts& attempts, const Manner& manner,
                                    const checker::ClueNames& names);
[[nodiscard]] Finding judge_secrets(const Survey& survey, const Attempts& probes, const Manner& manner,
                                    bool scores_right);
[[nodiscard]] Finding judge_steps(const Attempts& attempts);

[[nodiscard]] std::optional<Finding> find_false_win(Breaker& breaker, const Attempts& attempts);
[[nodiscard]] Finding try_winning(Breaker& breaker, const Attempts& attempts);
[[nodiscard]] Finding try_bad_input(Breaker& breaker);
[[nodiscard]] Finding try_end_of_input(Breaker& breaker);

} // namespace glassbox::mastermind::grader
