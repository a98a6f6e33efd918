// The Mastermind assignment, and what a teacher or a student may declare about a program.
#pragma once

#include "marking/assignment.hpp"
#include "marking/prompts.hpp"
#include "mastermind/checks/codes.hpp"
#include "support/key_value.hpp"

namespace glassbox::mastermind::checks {

/// Whatever is left empty is found by experiment.
struct Description {
    // The rules, which are tested.
    std::optional<int> pegs;
    std::optional<int> colours;
    std::optional<int> rounds;

    // How the program talks.
    std::optional<marking::Answers> answers;
    std::optional<Alphabet> alphabet;
    std::optional<std::string> separator; ///< A line end where each symbol has a prompt of its own.
    std::optional<std::string> after;     ///< The answer to a question that follows each clue.
    std::optional<bool> repeats;          ///< Whether a guess may repeat a symbol.
    std::string exact;                    ///< A mark, a word by a number, or "first" or "second".
    std::string second;
    bool second_is_total = false;
    bool has_second = true;     ///< Some assignments count only the exact symbols.
    std::string steps = "step"; ///< The word by the count of guesses at the end.

    /// The alphabet, or else the digits from 1 that `colours` stands for.
    [[nodiscard]] std::optional<Alphabet> symbols() const {
        return alphabet || !colours ? alphabet : Alphabet::of_digits(1, *colours);
    }
};

[[nodiscard]] const marking::Lab& lab();
/// The same with no examiner, which keeps the checks out of the web page. Its worker has them.
[[nodiscard]] const marking::Lab& lab_sheet();

/// Reads the keys that `lab()` lists, and ignores the rest.
[[nodiscard]] Expected<Description> parse_description(std::span<const text::Pair> settings);

} // namespace glassbox::mastermind::checks
