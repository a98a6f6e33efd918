// The few things about a game that only its words can tell: that it was won, that a guess was refused, that a
// code is the secret. Guesses and clues are found by their shape instead. All text here is in lower case.
#pragma once

#include "mastermind/checker/alphabet.hpp"

namespace glassbox::mastermind::checker::cues {

[[nodiscard]] bool asks_for_guess(std::string_view line);
[[nodiscard]] bool refuses(std::string_view line);
[[nodiscard]] bool announces_win(std::string_view line);
[[nodiscard]] bool announces_loss(std::string_view line);
[[nodiscard]] bool gives_up(std::string_view line);

/// Dots that stand for rounds left out.
[[nodiscard]] bool is_gap(std::string_view line);
[[nodiscard]] bool is_title(std::string_view line);
/// A shell prompt or "Play again?": whatever follows may be another game.
[[nodiscard]] bool counts_rounds(std::string_view line);
[[nodiscard]] bool is_break(std::string_view line);

/// Whether the code that follows these words is the secret.
[[nodiscard]] bool names_secret(std::string_view lead);

/// The 3 of "round 3", "attempt 3 of 10" or "enter guess #3:".
[[nodiscard]] std::optional<int> round_in(std::string_view line);

/// The 2 of "you win in 2 steps".
[[nodiscard]] std::optional<int> steps_in(std::string_view line);

/// The digits of "enter four digits (1 - 6)".
[[nodiscard]] std::optional<Alphabet> range_in(std::string_view line);

/// Reads "seed: 2930".
[[nodiscard]] std::optional<Seed> seed_in(std::string_view line);

/// Reads "rules: pegs=5 rng=glibc", as `glassbox play` prints it.
[[nodiscard]] std::optional<Rules> rules_in(std::string_view line);

} // namespace glassbox::mastermind::checker::cues
