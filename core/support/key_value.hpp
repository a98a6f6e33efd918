// The `key=value` notation that records, the history and the settings share.
#pragma once

#include "glassbox/game.hpp"

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::text {

struct Pair {
    std::string key; ///< In lower case. Empty for a stray word, which is then the value.
    std::string value;
    int line = 0; ///< From 1; 0 when the pair comes from a flag.
};

using Pairs = std::vector<Pair>;

/// More than any valid text has. Reading stops there, which bounds the memory that junk can take.
inline constexpr std::size_t max_pairs = 64;

/// Reads decoded text. Comments, quotes, code fences and spaces around '=' and ',' change nothing.
[[nodiscard]] Pairs read_pairs(std::string_view decoded, int first_line = 1);

[[nodiscard]] std::string write_pairs(std::span<const Pair> pairs, char separator = ' ');

/// The first pair with this key, or null.
[[nodiscard]] const Pair* find_pair(std::span<const Pair> pairs, std::string_view key);

/// The value of that pair.
[[nodiscard]] std::optional<std::string> value_of(std::span<const Pair> pairs, std::string_view key);

/// Puts "line N: " before the cause, if there is a line.
[[nodiscard]] Error at_line(int line, const Error& cause);

// Percent-encoding, as in a web address.

/// Leaves letters, digits and the marks in `plain` as they are.
[[nodiscard]] std::string percent_encode(std::string_view source, std::string_view plain);

/// A percent sign with no two hexadecimal digits after it stays as it is.
[[nodiscard]] std::string percent_decode(std::string_view source);

using Time = std::chrono::sys_seconds;

/// In UTC, as in "2026-12-25T09:30:00Z".
[[nodiscard]] std::string write_time(Time time);

/// Reads that form. The seconds, or the whole time of day, may be left out.
[[nodiscard]] Expected<Time> parse_time(std::string_view name, std::string_view written);

} // namespace glassbox::text
