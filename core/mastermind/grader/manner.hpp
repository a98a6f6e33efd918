// How a student's program wants its guesses typed, and what its screens suggest about that.
#pragma once

#include "grading/program.hpp"
#include "mastermind/checker/checker.hpp"

namespace glassbox::mastermind::grader {

using checker::Alphabet;

/// What the user says of a program. What is left out is worked out.
struct Description {
    std::vector<std::string> answers; ///< To its set-up questions.
    checker::Options form;            ///< Its pegs, alphabet and clues. The rest is not used.
};

struct Manner {
    std::vector<std::string> answers;
    Alphabet alphabet = Alphabet::of_digits();
    int pegs = Rules{}.pegs;
    std::string separator = " "; ///< A line end puts each peg on a line of its own.
    bool alphabet_is_stated = false;
    bool pegs_are_stated = false;

    [[nodiscard]] std::string typed(const Code& code) const {
        return checker::joined(alphabet.symbols_of(code), separator);
    }

    /// The symbols as a program would number them for a random choice: a 0 comes first.
    [[nodiscard]] std::vector<Digit> choices() const;
};

/// The secret of a program that draws each digit in turn from the manner's choices.
[[nodiscard]] Code foreseen_secret(const Manner& manner, const grading::Luck& luck);

/// The digits that programs use when they do not say, the commonest first.
[[nodiscard]] std::vector<Alphabet> usual_alphabets();

/// Every alphabet that the text may be naming, the likeliest first.
[[nodiscard]] std::vector<Alphabet> alphabets_in(std::string_view screen);

/// The manners to try on a program that printed `screen`, the likeliest first.
[[nodiscard]] std::vector<Manner> manners_for(std::string_view screen, const Description& description);

/// What to answer so as to get the usual game. Empty when the screen seems to ask for a guess.
[[nodiscard]] std::optional<std::string> set_up_answer(std::string_view screen, Seed seed = 0);

} // namespace glassbox::mastermind::grader
