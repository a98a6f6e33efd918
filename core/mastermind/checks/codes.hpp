// Codes and clues as somebody's own program has them: in any symbols, and with marks in any order.
#pragma once

#include "glassbox/mastermind/engine.hpp"

#include <bitset>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::mastermind::checks {

inline constexpr int max_symbols = 36; ///< Every digit and every letter.

using Symbols = std::vector<std::string>;
using DigitSet = std::bitset<max_symbols + 1>;

/// What codes are made of. The first symbol is the digit 1 of a `Code`, and so on.
class Alphabet {
public:
    /// Keeps the first `max_symbols` different ones. Digits are put in order, with 0 after the others.
    explicit Alphabet(std::span<const std::string> symbols);

    [[nodiscard]] static Alphabet of_digits(int lowest = 1, int highest = Rules{}.colours);

    /// Reads "0-5", "0-9,a-f", "RGBY" or "red,green,blue".
    [[nodiscard]] static Expected<Alphabet> parse(std::string_view typed);

    [[nodiscard]] int size() const { return static_cast<int>(symbols_.size()); }
    [[nodiscard]] const Symbols& symbols() const { return symbols_; }
    [[nodiscard]] bool is_digits() const; ///< 10 counts as one.
    [[nodiscard]] int highest() const;
    /// Its codes read as Glassbox writes them.
    [[nodiscard]] bool is_plain() const { return *this == of_digits(1, std::min(size(), max_colours)); }

    /// Empty when a symbol is not among these, in any letter case, or there are too many for a code.
    [[nodiscard]] std::optional<Code> code_of(std::span<const std::string> symbols) const;
    [[nodiscard]] Symbols symbols_of(const Code& code) const;
    [[nodiscard]] Alphabet only(DigitSet digits) const;

    /// As in "6332", "RGBY" or "red red blue blue".
    [[nodiscard]] std::string spell(const Code& code) const;

    /// As in "digits from 0 to 5" or "of R, G, B and Y".
    [[nodiscard]] std::string describe() const;

    bool operator==(const Alphabet&) const = default;

private:
    Symbols symbols_;
};

[[nodiscard]] Symbols characters_of(std::string_view text);

/// The characters of "1234" or "RGBY", or else the words of "1 2 3 4" or "red, blue".
[[nodiscard]] Symbols symbols_in(std::string_view text);

/// The digits of each "1 - 6" or "between 0 and 9" in the text, in any language.
[[nodiscard]] std::vector<Alphabet> ranges_in(std::string_view text);

[[nodiscard]] DigitSet digits_in(const Code& code);
[[nodiscard]] bool has_repeat(const Code& code);
[[nodiscard]] Code with_digit(const Code& code, int place, Digit digit);

/// Renaming the colours changes no clue, so one code stands for each pattern of repeats: 2231 gives 1123.
[[nodiscard]] Code pattern_of(const Code& code);

/// The lowest code, such as 1111.
[[nodiscard]] Code first_code(const Rules& rules);

/// Counts up like an odometer. Empty after the highest code.
[[nodiscard]] std::optional<Code> code_after(Code code, const Rules& rules);

/// `score`, for digits up to `max_symbols`.
[[nodiscard]] Clue clue_for(const Code& secret, const Code& guess);

/// One 'O' or '#' for each mark. Unlike a `Clue`, it keeps their order, which can be wrong too.
using Marks = std::string;

[[nodiscard]] Marks marks_of(Clue clue);
[[nodiscard]] Clue tally(const Marks& marks);

/// The same marks with every 'O' before every '#', as the rules want them.
[[nodiscard]] Marks in_order(const Marks& marks);

/// As in "O O #", or "no marks".
[[nodiscard]] std::string spell(const Marks& marks);

/// Indented lines with the printed clue, the right one, and the reason for each digit.
[[nodiscard]] std::string explain_wrong_clue(const Code& secret, const Code& guess, const Marks& printed,
                                             const Alphabet& alphabet);

} // namespace glassbox::mastermind::checks
