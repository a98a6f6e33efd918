#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace glassbox::text {

struct Character {
    char32_t code_point = 0;
    std::size_t bytes = 1;
};

/// The character that starts `bytes`, or nothing when they do not start with valid UTF-8.
[[nodiscard]] std::optional<Character> first_character(std::string_view bytes);

/// Takes that character off `bytes`, or else one byte.
std::string_view take_character(std::string_view& bytes);

void append_utf8(std::string& target, char32_t code_point);

/// Marks that take no room, such as a byte-order mark, a soft hyphen or a change of writing direction.
[[nodiscard]] bool is_invisible(char32_t code_point);

} // namespace glassbox::text
