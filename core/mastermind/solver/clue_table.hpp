// The clue of every guess for every secret, worked out once, and how well one more guess can split some
// codes.
#pragma once

#include "mastermind/solver/guess_list.hpp"
#include "mastermind/solver/strategy.hpp"
#include "mastermind/solver/total.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace glassbox::mastermind {

/// Clues counted without gaps, so that a set of them fits in a few bytes. The win is 0.
using ClueNumber = std::uint8_t;

/// With all but one digit in place, the last has nowhere else to go, so one clue is missing.
[[nodiscard]] constexpr int count_clues(int pegs) {
    return ((pegs + 1) * (pegs + 2) / 2) - 1;
}

/// How many parts each guess of the board makes of some codes, with a win counted as two.
struct PartCounts {
    std::vector<std::uint8_t> of_guess;
    int most = 0;
};

/// For each guess of the board: itself for every code, and then `bound_by_size` for each of its parts.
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
    [[nodiscard]] std::span<const Column> row(CodeIndex secret) const {
        return std::span(columns_).subspan(secret * blocks_, blocks_);
    }

    [[nodiscard]] ClueNumber clue(CodeIndex secret, CodeIndex guess) const {
        return row(secret)[guess / block_size].bytes[guess % block_size];
    }

    /// May stop at the first guess that has `enough`.
    [[nodiscard]] PartCounts count_parts(Codes codes, std::uint8_t enough = UINT8_MAX) const {
        return loops_.count_parts(*this, codes, enough);
    }

    /// Several times as slow as `count_parts`, because it counts the codes in each part too.
    [[nodiscard]] Bounds bound_by_sizes(Codes codes, int branching) const {
        return loops_.bound_by_sizes(*this, codes, branching, progress_);
    }

    /// The inner loops, as built for one instruction set.
    struct Loops {
        void (*fill_row)(const Code& secret, std::span<const GuessBlock> guesses, std::span<Column> row);
        PartCounts (*count_parts)(const ClueTable& table, Codes codes, std::uint8_t enough);
        Bounds (*bound_by_sizes)(const ClueTable& table, Codes codes, int branching,
                                 const Progress& progress);
    };

private:
    const Progress& progress_;
    Loops loops_;
    int clues_;
    std::size_t blocks_;
    std::vector<Column> columns_;
};

} // namespace glassbox::mastermind
