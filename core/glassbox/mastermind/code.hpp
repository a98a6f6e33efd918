// Mastermind's codes, and the clue that a guess earns.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string>

namespace glassbox::mastermind {

inline constexpr int min_pegs = 2;
inline constexpr int max_pegs = 6;
inline constexpr int min_colours = 2;
inline constexpr int max_colours = 9;

/// A peg's colour, from 1. It is one byte, which `std::cout` takes for a character: print `int(digit)`.
using Digit = std::uint8_t;

/// A secret or a guess: up to `max_pegs` digits. Codes of one length sort like the numbers they spell.
class Code {
public:
    constexpr Code() = default;
    constexpr Code(std::initializer_list<Digit> digits) {
        for (const Digit digit : digits) push_back(digit);
    }

    /// Throws `std::out_of_range` when the code is full.
    constexpr void push_back(Digit digit) {
        digits_.at(size_) = digit;
        ++size_;
    }

    /// Throws `std::out_of_range` when the code is empty.
    constexpr void pop_back() {
        // Unused places hold 0, so that equal codes compare equal.
        digits_.at(static_cast<std::size_t>(size_ - 1)) = 0;
        --size_;
    }

    [[nodiscard]] constexpr int size() const { return size_; }
    [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
    [[nodiscard]] constexpr Digit operator[](int position) const { return digits_[position]; }
    [[nodiscard]] constexpr const Digit* begin() const { return digits_.data(); }
    [[nodiscard]] constexpr const Digit* end() const { return digits_.data() + size_; }

    /// Has the compiler write ==, < and the other comparisons, member by member.
    std::strong_ordering operator<=>(const Code&) const = default;

private:
    std::array<Digit, max_pegs> digits_{};
    std::uint8_t size_ = 0;
};

struct Clue {
    int exact = 0;     ///< `O`: the right digit in the right place.
    int misplaced = 0; ///< `#`: a further right digit, in the wrong place.

    std::strong_ordering operator<=>(const Clue&) const = default;
};

/// Both codes must have the same length and digits up to `max_colours`.
[[nodiscard]] Clue score(const Code& secret, const Code& guess);

/// As in "6332".
[[nodiscard]] std::string to_string(const Code& code);

/// As in "O O #"; empty when nothing is right.
[[nodiscard]] std::string to_string(Clue clue);

} // namespace glassbox::mastermind
