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

// The one place where text from outside is made regular, however it was typed, pasted or saved.

enum class Encoding { Utf8, Utf16Little, Utf16Big };

/// By the byte-order mark or, without one, by where the zero bytes are.
[[nodiscard]] Encoding detect_encoding(std::string_view bytes);

/// Gives valid UTF-8 with LF line ends. It reads UTF-8, UTF-16 and Latin-1, drops byte-order marks and
/// other invisible marks, and turns no-break spaces, curly quotes and full-width forms into plain ones.
[[nodiscard]] std::string decode(std::string_view bytes);

/// `decode` for text that has no one encoding, such as a file that several programs have added to, or
/// one line of a stream. It reads UTF-16 by dropping the zero bytes, and so only as far as Latin-1.
[[nodiscard]] std::string decode_mixed(std::string_view bytes);

} // namespace glassbox::text
