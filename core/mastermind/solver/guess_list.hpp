// Guesses laid out for vector instructions, and the instruction sets that the inner loops are built for.
#pragma once

#include "mastermind/solver/board.hpp"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

// Highway reads these macros, so its headers must come after this one. A block is 32 bytes wide, so wider
// vectors would add build time and no speed. HWY_SCALAR and HWY_EMU128 are the portable builds.
#ifndef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS                                                                                 \
    (~(HWY_AVX2 | HWY_SSSE3 | HWY_NEON_WITHOUT_AES | HWY_WASM | HWY_EMU128 | HWY_SCALAR))
#define HWY_COMPILE_ALL_ATTAINABLE
#endif

namespace glassbox::mastermind {

inline constexpr std::size_t block_size = 32;

/// One byte for each guess of a block.
struct alignas(block_size) GuessBytes {
    std::array<std::uint8_t, block_size> bytes;
};

/// `block_size` guesses side by side.
struct GuessBlock {
    std::array<GuessBytes, max_pegs> digit_at;
    std::array<GuessBytes, max_colours> copies_of; ///< Entry d - 1 counts the digit d.
};

class GuessList {
public:
    GuessList(const Board& board, CodeSet guesses);

    /// The guesses of the board that are the lowest among their twins.
    GuessList(const Board& board, const Symmetry& symmetry);

    /// Every guess of the board.
    explicit GuessList(const Board& board);

    [[nodiscard]] std::size_t size() const { return guesses_.size(); }
    [[nodiscard]] CodeIndex operator[](std::size_t place) const { return guesses_[place]; }

    /// Those of `codes` that are in the list.
    [[nodiscard]] CodeSet among(const CodeSet& codes) const;

    /// The last block is padded with zeros.
    [[nodiscard]] std::span<const GuessBlock> blocks() const { return blocks_; }

    /// The digits that every guess of a block holds.
    [[nodiscard]] DigitSet common_digits(std::size_t block) const { return common_digits_[block]; }

private:
    CodeSet guesses_;
    bool holds_every_guess_;
    std::vector<GuessBlock> blocks_;
    std::vector<DigitSet> common_digits_;
};

} // namespace glassbox::mastermind
