// The symbols that somebody's own program makes its codes of: digits, letters or colour words.
#pragma once

#include "glassbox/mastermind/engine.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::mastermind::checker {

/// One more than the engine has, because many programs use all ten digits.
inline constexpr int max_symbols = max_colours + 1;

using Symbols = std::vector<std::string>;

/// The first symbol is the digit 1 of a `Code`, and so on. A tenth is the digit 0.
class Alphabet {
public:
    /// Keeps the first `max_symbols` different ones. Digits stand for themselves, and a 0 comes last.
    explicit Alphabet(std::span<const std::string> symbols);

    /// From 0 or 1 up to `highest`.
    [[nodiscard]] static Alphabet of_digits(int lowest = 1, int highest = Rules{}.colours);

    /// Reads "0-5", "a-f", "RGBY" or "red,green,blue".
    [[nodiscard]] static Expected<Alphabet> parse(std::string_view typed);

    [[nodiscard]] int size() const { return static_cast<int>(symbols_.size()); }
    [[nodiscard]] const Symbols& symbols() const { return symbols_; }
    [[nodiscard]] bool is_digits() const;
    /// Its codes read as Glassbox writes them.
    [[nodiscard]] bool is_plain() const { return *this == of_digits(1, std::min(size(), max_colours)); }

    /// Empty when a symbol is not among these, in any letter case, or there are too many for a code.
    [[nodiscard]] std::optional<Code> code_of(std::span<const std::string> symbols) const;
    [[nodiscard]] Symbols symbols_of(const Code& code) const;

    /// As in "6332", "RGBY" or "red red blue blue".
    [[nodiscard]] std::string spell(const Code& code) const;

    /// As in "digits from 0 to 5" or "of R, G, B and Y".
    [[nodiscard]] std::string describe() const;

    bool operator==(const Alphabet&) const = default;

private:
    Symbols symbols_;
};

/// The digit of the symbol at `index`, from 0.
[[nodiscard]] constexpr Digit digit_at(int index) {
    return static_cast<Digit>((index + 1) % max_symbols);
}

/// The characters of "1234" or "RGBY", or else the words of "1 2 3 4" or "red, blue".
[[nodiscard]] Symbols symbols_in(std::string_view text);

[[nodiscard]] std::string joined(std::span<const std::string> symbols, std::string_view separator);

[[nodiscard]] bool has_repeat(const Code& code);

/// Renaming the colours changes no clue, so one code stands for each pattern of repeats: 1123, but not 2231.
[[nodiscard]] bool brings_in_colours_in_order(const Code& code);

/// The lowest code, such as 1111.
[[nodiscard]] Code first_code(const Rules& rules);

/// Counts up like an odometer, through as many as `max_symbols` colours. Empty after the highest code.
[[nodiscard]] std::optional<Code> code_after(Code code, const Rules& rules);

} // namespace glassbox::mastermind::checker
