// What follows from the clues so far. The coach is given only rules and rounds, so it cannot see the secret.
#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "support/progress.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace glassbox::mastermind {

/// Whether a partly or fully typed guess can still be the code.
struct Candidates {
    int codes = 0;                   ///< The remaining codes that start with the typed digits.
    std::optional<int> ruled_out_by; ///< The round, from 1, after which no such code was left.

    [[nodiscard]] bool possible() const { return codes > 0; }
    bool operator==(const Candidates&) const = default;
};

/// Make one when the rounds change, and keep it: every member but `from` is cheap enough for a frame.
class Deduction {
public:
    /// Scores every code of the board, which fits in a frame up to about 100,000 codes.
    /// Fails on bad rules, on a guess that does not fit them, on clues that contradict each other, and when
    /// cancelled.
    [[nodiscard]] static Expected<Deduction> from(const Rules& rules, std::span<const Round> rounds,
                                                  const Progress& progress = {});

    [[nodiscard]] const Rules& rules() const { return rules_; }

    /// The codes that fit every clue, lowest first. Never empty.
    [[nodiscard]] std::span<const Code> remaining() const { return remaining_; }

    /// Entry i counts the codes that were possible after i rounds, so the first is the whole board.
    [[nodiscard]] std::span<const int> counts() const { return counts_; }

    /// The share, from 0 to 1, of the remaining codes that hold `digit` (from 1) at `position` (from 0).
    [[nodiscard]] double likelihood(int position, Digit digit) const;

    /// `typed` holds the first digits of a guess, or all. Fails if they do not fit the rules.
    [[nodiscard]] Expected<Candidates> judge(const Code& typed) const;

private:
    Deduction() = default;

    Rules rules_;
    std::vector<Code> remaining_;
    std::vector<int> counts_;
    std::vector<int> rounds_survived_; ///< For each code of the board, lowest first.
    std::array<std::array<int, max_colours + 1>, max_pegs> codes_with_digit_{};
};

} // namespace glassbox::mastermind
