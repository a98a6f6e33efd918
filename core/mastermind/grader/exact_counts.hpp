// Narrowing down a secret by the exact counts alone. Few programs get those wrong, so they can lead to a win
// before it is known how the rest of a clue reads, or whether it is right.
#pragma once

#include "mastermind/checker/transcript.hpp"

namespace glassbox::mastermind::grader {

using checker::Counter;
using checker::PrintedGame;
using checker::PrintedRound;

/// Rounds that were played against one secret.
using Rounds = std::vector<const PrintedRound*>;

/// Those that were not refused, and after which the game went on.
[[nodiscard]] Rounds ongoing_rounds(std::span<const PrintedGame> runs);

/// Whatever these replies let one count, the likeliest to be the exact count first.
[[nodiscard]] std::vector<Counter> counters_in(const Rounds& rounds);

[[nodiscard]] int count_of(const Counter& counter, const PrintedRound& round);

/// Whether `counter` gave the exact count for this secret in every round.
[[nodiscard]] bool fits(const Code& secret, const Counter& counter, const Rounds& rounds);

/// The first such secret that is not in `tried`. One with no repeated digit is preferred, since some programs
/// refuse any other. With no rounds, `counter` does not matter.
[[nodiscard]] std::optional<Code> fitting_code(const Counter& counter, const Rounds& rounds,
                                               const Rules& rules, const std::set<Code>& tried);

} // namespace glassbox::mastermind::grader
