// The strategies that look one guess ahead: what a split costs, and the search for the cheapest guess.
#pragma once

#include "mastermind/solver/board.hpp"
#include "mastermind/solver/guess_list.hpp"
#include "mastermind/solver/strategy.hpp"
#include "support/progress.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

namespace glassbox::mastermind {

/// A lower cost is better. Costs are whole numbers, so ties are the same on every platform.
using Cost = std::int64_t;
inline constexpr Cost unbeaten = std::numeric_limits<Cost>::max();

/// Each part has a cost by its size. A split costs their sum, or for `Minimax` the largest of them.
///
///     Minimax   n
///     Expected  n (n - 1) / 2, which orders splits as the sum of squares does
///     Entropy   n log2 n, in fixed point
///     Parts     n - 1
///
/// Counting more codes or more parts never lowers a cost, so a count may stop once it is too high.
class CostModel {
public:
    /// For splits of up to `most_codes` codes of `board`. For `Simple` and `Optimal`, every cost is 0.
    CostModel(Strategy strategy, const Board& board, std::size_t most_codes);

    [[nodiscard]] bool takes_largest() const { return takes_largest_; }
    [[nodiscard]] std::size_t most_codes() const { return part_costs_.size() - 1; }
    [[nodiscard]] Cost of_part(std::size_t size) const { return part_costs_[size]; }

    /// The cost of a split that has one more part.
    [[nodiscard]] Cost with_part(Cost cost, std::size_t size) const {
        return takes_largest_ ? std::max(cost, of_part(size)) : cost + of_part(size);
    }

    /// Leaves out the winning part, which holds one code at most.
    [[nodiscard]] Cost of_split(const PartSizes& sizes) const;

    /// The cost of spreading `codes` evenly over every clue but the winning one. No guess does better.
    [[nodiscard]] Cost of_even_split(std::size_t codes) const;

private:
    bool takes_largest_;
    std::vector<ClueKey> open_clues_;
    std::vector<Cost> part_costs_;
};

// The inner loop, in kernel.cpp, scores a block of guesses against a set of codes with vector instructions.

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
    const CostModel* model = nullptr;
    Cost bar = unbeaten;
    ByteCosts byte_costs;
};

/// Bit i stands for guess i of a block.
using LaneSet = std::uint32_t;

/// Gives the guesses that may cost less than the bar, which must be above 0; the rest certainly do not.
/// Fills `clues` with one column of clue keys for each secret.
using Kernel = LaneSet (*)(const Workload& work, const GuessBlock& block, std::span<GuessBytes> clues);

[[nodiscard]] Kernel kernel_for(InstructionSet instructions);

struct CostedGuess {
    CodeIndex guess = 0;
    Cost cost = 0;
};

/// Finds the guess that splits a set of codes at the least cost. It holds scratch memory, so each thread
/// needs its own. After a cancel, its answers mean nothing.
class Sieve {
public:
    /// The references must outlive the sieve.
    Sieve(const Board& board, const CostModel& model, const Progress& progress, InstructionSet instructions);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const CostModel& model() const { return model_; }

    /// Sets the codes that `cheapest` splits.
    void load(Codes codes);

    /// The first of the cheapest guesses, if it costs less than `bar`. Stops at one that costs only `floor`.
    [[nodiscard]] std::optional<CostedGuess> cheapest(const GuessList& guesses, Cost bar, Cost floor,
                                                      const Stage& stage = {});

private:
    void set_bar(Cost bar);
    [[nodiscard]] LaneSet sift(const GuessList& guesses, std::size_t block);

    /// Gives the exact cost of a guess from the block that was sifted last.
    [[nodiscard]] CostedGuess exact_cost(CodeIndex guess, int lane) const;

    const Board& board_;
    const CostModel& model_;
    const Progress& progress_;
    Kernel kernel_;
    Workload work_;
    DigitSet redundant_digits_;
    std::vector<Peg> pegs_;
    std::vector<PegOffsets> secrets_;
    std::vector<GuessBytes> clues_;
};

/// A guess that splits `codes` at the least cost: the lowest of `codes` that does, else the lowest of all.
/// `guesses` must hold the lowest twin of every guess.
[[nodiscard]] CodeIndex choose_one_step(Sieve& sieve, const CodeSet& codes, const GuessList& guesses,
                                        const Stage& stage = {});

/// Does the same, but judges each guess by how it splits `sample`, which is some of `codes`.
[[nodiscard]] CodeIndex choose_by_sample(Sieve& sieve, const CodeSet& codes, const CodeSet& sample,
                                         const GuessList& guesses, const Stage& stage = {});

} // namespace glassbox::mastermind
