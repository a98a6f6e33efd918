// Small functions that read, split, format and print text. None of them depends on the locale.
#pragma once

#include "glassbox/game.hpp"

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <format>
#include <initializer_list>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace glassbox::text {

inline constexpr std::string_view white_space = " \t\n\r\v\f";

[[nodiscard]] constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}

[[nodiscard]] constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

[[nodiscard]] constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

[[nodiscard]] constexpr char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

[[nodiscard]] std::string lower(std::string_view source);
[[nodiscard]] std::string_view trim(std::string_view source, std::string_view unwanted = white_space);

/// Removes the first line from `source` and returns it without its LF.
[[nodiscard]] std::string_view take_line(std::string_view& source);

/// The non-empty pieces between any of the `separators`.
[[nodiscard]] std::vector<std::string_view> split(std::string_view source,
                                                  std::string_view separators = white_space);

[[nodiscard]] std::string replace_all(std::string_view source, std::string_view from, std::string_view to);

[[nodiscard]] std::string joined(std::span<const std::string> pieces, std::string_view separator);

/// The words of `source` on one line. A control character counts as a space.
[[nodiscard]] std::string single_spaced(std::string_view source);

/// As in "a, b or c".
[[nodiscard]] std::string list_of(std::span<const std::string_view> words, std::string_view conjunction);

/// Reads a decimal number in a range. Leading zeros change nothing. `name` is what the error calls it.
[[nodiscard]] Expected<std::uint64_t> parse_unsigned(std::string_view name, std::string_view digits,
                                                     std::uint64_t lowest, std::uint64_t highest);

template <std::integral Number>
[[nodiscard]] Expected<Number> parse_number(std::string_view name, std::string_view digits, Number lowest,
                                            Number highest) {
    return parse_unsigned(name, digits, lowest, highest).transform([](std::uint64_t number) {
        return static_cast<Number>(number);
    });
}

[[nodiscard]] Expected<Seed> parse_seed(std::string_view digits, std::string_view name = "seed");

/// The position of `word` among `choices`, in any letter case.
[[nodiscard]] Expected<std::size_t> parse_choice(std::string_view name, std::string_view word,
                                                 std::span<const std::string_view> choices);

/// Reads an enumerator whose value is its position in `names`.
template <class Enum>
[[nodiscard]] Expected<Enum> parse_enum(std::string_view name, std::string_view word,
                                        std::span<const std::string_view> names) {
    return parse_choice(name, word, names).transform([](std::size_t index) {
        return static_cast<Enum>(index);
    });
}

[[nodiscard]] Expected<bool> parse_yes_or_no(std::string_view name, std::string_view word);

/// Stores a value that was read, or passes its error on.
template <class Target, class Value>
[[nodiscard]] Expected<void> store(Target& target, Expected<Value> read) {
    if (!read) return std::unexpected(std::move(read).error());
    target = *std::move(read);
    return {};
}

// Cutting a line that some program printed into its words, numbers and symbols.

using Phrases = std::initializer_list<std::string_view>;

[[nodiscard]] bool mentions(std::string_view text, Phrases phrases);
[[nodiscard]] bool opens_with(std::string_view text, Phrases phrases);
[[nodiscard]] bool is_one_of(std::string_view word, Phrases choices);

enum class TokenKind { Word, Number, Symbol };

struct Token {
    TokenKind kind = TokenKind::Symbol;
    std::string_view text; ///< A run of letters, a run of digits, or one other character.
};

/// Everything but the white space. Each Chinese or Japanese character is a word.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view line);

/// The tokens that are no symbols.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view line);

/// Reads "4" or "four".
[[nodiscard]] std::optional<int> number_in(std::string_view word);

[[nodiscard]] std::string format_erased(std::string_view pattern, std::format_args arguments);

/// `std::format`, checked in the same way, but with its machinery compiled once for the whole project.
/// Calling `std::format` itself adds about three seconds to the build for each file that does.
template <class... Arguments>
[[nodiscard]] std::string format(std::format_string<const Arguments&...> pattern,
                                 const Arguments&... arguments) {
    return format_erased(pattern.get(), std::make_format_args(arguments...));
}

/// As in "1 step" and "3 steps".
[[nodiscard]] std::string counted(long long count, std::string_view noun);

/// As in "1 guess" and "3 guesses".
[[nodiscard]] std::string counted(long long count, std::string_view one, std::string_view many);

[[nodiscard]] inline std::string yes_or_no(bool value) {
    return value ? "yes" : "no";
}

/// A share from 0 to 1, as in "17%". Only what is impossible is "0%", and only what is certain "100%".
[[nodiscard]] std::string percent(double share);

[[nodiscard]] std::string capitalised(std::string_view words);

/// Makes a sentence of an error message: a capital letter and a full stop.
[[nodiscard]] std::string sentence(std::string_view message);

// Showing users' text without letting it act as a terminal escape or flood the screen.

/// Escapes control characters and invalid bytes, and cuts the text short with "..." after `limit` characters.
[[nodiscard]] std::string printable(std::string_view raw, std::size_t limit = 200);

/// `printable`, shorter and in quotes, for the text at fault in an error message.
[[nodiscard]] std::string quote(std::string_view raw);

// Lines of text for a terminal, in colour where that is wanted.

/// Each value is its number in an ANSI escape.
enum class Ink { Plain = 0, Bold = 1, Faint = 2, Red = 31, Green = 32, Yellow = 33, Blue = 36 };

class Printer {
public:
    Printer(std::ostream& out, bool colour) : out_(&out), colour_(colour) {}

    void say(std::string_view line = {}) const { *out_ << line << '\n'; }

    [[nodiscard]] std::string inked(std::string_view plain, Ink ink) const {
        if (!colour_ || ink == Ink::Plain) return std::string(plain);
        return text::format("\x1b[{}m{}\x1b[0m", std::to_underlying(ink), plain);
    }

private:
    std::ostream* out_;
    bool colour_;
};

/// The 32-bit FNV-1a hash, which unlike `std::hash` is the same everywhere.
[[nodiscard]] constexpr std::uint32_t fnv1a(std::string_view bytes) {
    std::uint32_t hash = 0x811c9dc5;
    for (const char c : bytes) hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193U;
    return hash;
}

} // namespace glassbox::text
