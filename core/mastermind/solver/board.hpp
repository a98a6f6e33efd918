// Every code of a board, numbered; the clues between them in the solver's compact form; and their symmetry.
#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "support/progress.hpp"

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

namespace glassbox::mastermind {

/// A code's place among all codes of its board, lowest first.
using CodeIndex = std::uint32_t;

/// The codes are sorted, and none appears twice.
using CodeSet = std::vector<CodeIndex>;

/// A `CodeSet` that someone else owns.
using Codes = std::span<const CodeIndex>;

/// Bit d stands for the digit d.
using DigitSet = std::bitset<max_colours + 1>;

/// A clue in one byte: `exact_weight` for each `O`, plus one for each mark. Keys sort as clues do.
using ClueKey = std::uint8_t;
inline constexpr int exact_weight = max_pegs;
inline constexpr int clue_key_count = (max_pegs * (exact_weight + 1)) + 1;

[[nodiscard]] constexpr ClueKey to_key(Clue clue) {
    return static_cast<ClueKey>((clue.exact * exact_weight) + clue.exact + clue.misplaced);
}

[[nodiscard]] constexpr Clue to_clue(ClueKey key) {
    return {.exact = key / (exact_weight + 1), .misplaced = key % (exact_weight + 1)};
}

/// For each clue key, how many codes give a guess that clue.
using PartSizes = std::array<int, clue_key_count>;

/// The codes that give a guess one clue.
struct Branch {
    ClueKey clue = 0;
    CodeSet codes;
};

[[nodiscard]] int count_codes(const Rules& rules);

/// Gives every code of the board, lowest first.
[[nodiscard]] std::vector<Code> all_codes(const Rules& rules);

/// Refuses bad rules, and a round whose guess or clue does not fit them.
[[nodiscard]] Expected<void> validate(std::span<const Round> rounds, const Rules& rules);

/// Gives the indices of the rounds that repeat no earlier one, since a repeat rules out no code.
[[nodiscard]] std::vector<std::size_t> new_rounds(std::span<const Round> rounds);

class Board {
public:
    /// `rules` must be valid.
    explicit Board(const Rules& rules);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] CodeIndex size() const { return static_cast<CodeIndex>(codes_.size()); }
    [[nodiscard]] const Code& code(CodeIndex index) const { return codes_[index]; }
    [[nodiscard]] CodeIndex index_of(const Code& code) const;

    /// Every clue that can occur, but for the winning one. The common ones come first.
    [[nodiscard]] std::span<const ClueKey> open_clues() const { return open_clues_; }
    [[nodiscard]] ClueKey winning_clue() const { return to_key({.exact = rules_.pegs}); }

    /// Gives the same clue as the engine's `score`, but faster.
    [[nodiscard]] ClueKey clue(CodeIndex secret, CodeIndex guess) const;

    [[nodiscard]] CodeSet every_code() const;

    /// Drops the codes that do not fit `round`, which must be valid.
    void narrow(CodeSet& codes, const Round& round) const;

    /// The codes that fit every round. Fails if a round is not valid, when none is left, and when cancelled.
    [[nodiscard]] Expected<CodeSet> fitting(std::span<const Round> rounds,
                                            const Progress& progress = {}) const;

    /// The parts into which `guess` splits `codes`, sorted by clue, without the guess itself.
    [[nodiscard]] std::vector<Branch> branches(Codes codes, CodeIndex guess) const;

private:
    /// Two codes share a bit of `places` for each `O`, and a bit of `copies` for each mark.
    struct Bits {
        std::uint64_t places = 0;
        std::uint64_t copies = 0;
    };

    [[nodiscard]] static Bits bits_of(const Code& code);
    [[nodiscard]] std::vector<ClueKey> list_open_clues() const;

    Rules rules_;
    std::vector<Code> codes_;
    std::vector<Bits> bits_;
    std::vector<ClueKey> open_clues_;
};

/// The ways to reorder the positions and rename the digits that leave every guess so far unchanged. They turn
/// a guess into its twins. Twins split the codes alike, so only the lowest of them needs to be tried.
class Symmetry {
public:
    /// Keeps the symmetry that is left after these rounds. Their clues do not matter.
    explicit Symmetry(const Rules& rules, std::span<const Round> rounds = {});

    [[nodiscard]] Symmetry after(const Code& guess) const;

    /// Whether no guess has a twin.
    [[nodiscard]] bool is_trivial() const;

    /// Whether `guess` is the lowest among its twins.
    [[nodiscard]] bool is_lowest(const Code& guess) const;

private:
    static constexpr Digit unnamed = 0;

    /// The twin of a code holds `new_name[code[source[p]]]` at position p.
    struct Mapping {
        std::array<std::uint8_t, max_pegs> source{};
        std::array<Digit, max_colours + 1> new_name{}; ///< `unnamed` for a digit that no guess has used.
    };

    Symmetry() = default;
    [[nodiscard]] bool has_lower_twin(const Code& guess, Mapping mapping) const;

    std::vector<Mapping> mappings_;
    std::vector<Digit> unused_digits_; ///< Lowest first. These can be renamed among themselves in any way.
};

/// Gives the digits that none of `codes` holds, except the lowest. They all score alike, so a guess that
/// holds one of them has a lower twin.
[[nodiscard]] DigitSet redundant_digits(const Board& board, Codes codes);

[[nodiscard]] DigitSet digits_of(const Code& code);

} // namespace glassbox::mastermind
