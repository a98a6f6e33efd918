// A player's name is the one value of a record that may hold any sign, even those that part the pairs.
#pragma once

#include <string>
#include <string_view>

namespace glassbox::replay {

/// On one line, with no double quote, and cut short after 60 characters.
[[nodiscard]] std::string clean_name(std::string_view decoded);

/// As the value of `name`: in double quotes, unless it is one plain word.
[[nodiscard]] std::string write_name(std::string_view name);

/// Turns the value of each `name` into a word of letters and digits, which no reader takes apart.
[[nodiscard]] std::string shield_names(std::string_view decoded);
[[nodiscard]] std::string read_shielded_name(std::string_view word);

} // namespace glassbox::replay
