// The clue of every guess for every secret, worked out once, and the lower bounds that the search for the
// optimum takes from it.
#pragma once

#include "mastermind/solver/guess_list.hpp"
#include "mastermind/solver/strategy.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace glassbox::mastermind {

/// The guesses that a set of codes needs, summed over those codes.
using Total = int;

/// What is proved about the least total of a set of codes.
struct Proof {
    Total at_least = 0;
    bool is_exact = false;
    int branching = 0; ///< No guess splits the set, or any part of it, into more parts, the win aside.

    bool operator==(const Proof&) const = default;
};

/// The most codes that 0, 1, 2 and 3 guesses can find: one with the first, one in each of its parts with the
/// second, and so on.
[[nodiscard]] constexpr std::array<int, 4> most_found(int branching) {
    return {0, 1, 1 + branching, 1 + branching + (branching * branching)};
}

/// A lower bound on the total of any `codes` codes: each that is not found yet takes one more guess.
[[nodiscard]] constexpr Total bound_by_size(std::size_t codes, int branching) {
    Total total = 0;
    for (const int found : most_found(branching)) total += std::max(static_cast<int>(codes) - found, 0);
    return total;
}

/// Clues counted without gaps, so that a set of them fits in a few bytes. The win is 0.
using ClueNumber = std::uint8_t;

/// Counts the clues that can occur. "All but one exact, and one misplaced" is the one that cannot.
[[nodiscard]] constexpr int count_clues(int pegs) {
    return ((pegs + 1) * (pegs + 2) / 2) - 1;
}

/// How many parts each guess of the board makes of some codes, with a win counted as two.
struct PartCounts {
    std::vector<std::uint8_t> of_guess;
    int most = 0;
};

/// A lower bound for each guess of the board: one guess for every code, plus `bound_by_size` of each part.
struct Bounds {
    std::vector<std::uint16_t> of_guess;
    int branching = 0; ///< The most parts that a guess makes, the win aside.
};

/// Takes a byte for each pair of codes. Any thread may ask it. As in a `GuessList`, the last block is filled
/// up with guesses that earn no marks.
class ClueTable {
public:
    /// `progress` must outlive the table. Once it is cancelled, the answers mean nothing.
    ClueTable(const Board& board, const Progress& progress, InstructionSet instructions);

    [[nodiscard]] int clues() const { return clues_; }

    /// The clues that each guess earns from one secret.
    [[nodiscard]] std::span<const GuessBytes> row(CodeIndex secret) const {
        return std::span(columns_).subspan(secret * blocks_, blocks_);
    }

    [[nodiscard]] ClueNumber clue(CodeIndex secret, CodeIndex guess) const {
        return row(secret)[guess / block_size].bytes[guess % block_size];
    }

    /// The count may stop at the first guess that makes `enough` parts.
    [[nodiscard]] PartCounts count_parts(Codes codes, std::uint8_t enough = UINT8_MAX) const {
        return loops_.count_parts(*this, codes, enough);
    }

    /// Several times as slow as `count_parts`, because it counts the codes in each part too.
    [[nodiscard]] Bounds bound_by_sizes(Codes codes, int branching) const {
        return loops_.bound_by_sizes(*this, codes, branching, progress_);
    }

    /// The inner loops, as built for one instruction set.
    struct Loops {
        void (*fill_row)(const Code& secret, std::span<const GuessBlock> guesses, std::span<GuessBytes> row);
        PartCounts (*count_parts)(const ClueTable& table, Codes codes, std::uint8_t enough);
        Bounds (*bound_by_sizes)(const ClueTable& table, Codes codes, int branching,
                                 const Progress& progress);
    };

private:
    const Progress& progress_;
    Loops loops_;
    int clues_;
    std::size_t blocks_;
    std::vector<GuessBytes> columns_;
};

} // namespace glassbox::mastermind
