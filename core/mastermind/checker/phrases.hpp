// Picking numbers, codes and marks out of a line of a transcript. All text here is in lower case.
#pragma once

#include "mastermind/checker/lines.hpp"

#include <initializer_list>

namespace glassbox::mastermind::checker {

using Phrases = std::initializer_list<std::string_view>;

[[nodiscard]] bool mentions(std::string_view text, Phrases phrases);
[[nodiscard]] bool opens_with(std::string_view text, Phrases phrases);

/// The runs of letters and the runs of digits.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view text);

/// Reads "4" or "four".
[[nodiscard]] std::optional<int> number_in(std::string_view word);

/// The digits of "1 2 3 4", "1234" or "[1, 2, 3, 4]". Empty when there is anything else.
[[nodiscard]] std::string digits_in(std::string_view text);

/// Reads "o #", "0#", "[o, #]" or "o # - -".
[[nodiscard]] std::optional<line::Answer> marks_in(std::string_view text);

/// Reads "enter four digits (1 - 6) ..." or "rules: pegs=5 rng=glibc".
[[nodiscard]] std::optional<StatedRules> rules_in(std::string_view text);

/// Reads "secret: 6332" or "... the code was 6 3 3 2.".
[[nodiscard]] std::optional<line::Secret> secret_in(std::string_view text);

/// Reads "seed: 2930".
[[nodiscard]] std::optional<Seed> seed_in(std::string_view text);

/// The number in "you win in 2 steps".
[[nodiscard]] std::optional<int> steps_in(std::string_view text);

} // namespace glassbox::mastermind::checker
