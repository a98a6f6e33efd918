// Small pieces for reading text. None of them depends on the locale.
#pragma once

#include "glassbox/game.hpp"

#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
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

[[nodiscard]] std::string replace_all(std::string source, std::string_view from, std::string_view to);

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

} // namespace glassbox::text
