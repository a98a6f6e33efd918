// The solver's inner loop: scores a block of guesses against a set of codes, many guesses an instruction.
#pragma once

#include "mastermind/solver/guess_list.hpp"
#include "mastermind/solver/measure.hpp"
#include "mastermind/solver/strategy.hpp"

#include <array>
#include <cstdint>
#include <span>

namespace glassbox::mastermind {

/// One digit of a secret: the `copy`-th of its kind from the left, counting from 0. It earns a mark from any
/// guess with more than `copy` such digits, and an `O` from any guess with that digit there. So a clue key is
/// a sum over the secret's pegs, and secrets that have a peg in common share the work.
struct Peg {
    std::uint8_t position = 0;
    Digit digit = 1;
    std::uint8_t copy = 0;
};

/// Position p can hold copies 0 to p of each digit.
inline constexpr std::size_t max_distinct_pegs = max_colours * max_pegs * (max_pegs + 1) / 2;

/// For each position of a secret, its peg's place in `Workload::pegs`, times `block_size`.
using PegOffsets = std::array<std::uint16_t, max_pegs>;

/// The bar and the part costs, scaled down to fit a byte. Rounding never rejects a guess that is under the
/// bar.
struct ByteCosts {
    static constexpr std::size_t largest_part = 15; ///< Larger parts count as this size.

    std::array<std::uint8_t, largest_part + 1> of_part{};
    std::uint8_t bar = 0;
};

struct Workload {
    int positions = 0;
    std::span<const Peg> pegs;
    std::span<const PegOffsets> secrets;
    std::span<const ClueKey> open_clues;
    const Measure* measure = nullptr;
    Cost bar = unbeaten;
    ByteCosts byte_costs;
};

/// Bit i stands for guess i of a block.
using LaneSet = std::uint32_t;

/// Gives the guesses that may cost less than the bar, which must be above 0; the rest certainly do not.
/// Fills `clues` with one column of clue keys for each secret.
using Kernel = LaneSet (*)(const Workload& work, const GuessBlock& block, std::span<Column> clues);

[[nodiscard]] Kernel kernel_for(InstructionSet instructions);

} // namespace glassbox::mastermind
