// Turning bytes from outside into regular UTF-8, however they were typed, pasted or saved.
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

/// Takes the first character off `bytes`, or one byte if that is not UTF-8.
std::string_view take_character(std::string_view& bytes);

/// Whether a character takes no room, such as a byte-order mark, a soft hyphen or a change of direction.
[[nodiscard]] bool is_invisible(char32_t code_point);

/// Joins each letter with the accents that follow it, as a Mac writes them in file names. It knows Latin,
/// Greek, Cyrillic, kana and Korean. This is for drawing, as fonts place a separate accent badly.
[[nodiscard]] std::string compose(std::string_view utf8);

enum class Encoding { Utf8, Utf16Little, Utf16Big };

/// Only a byte-order mark makes text UTF-16.
[[nodiscard]] Encoding detect_encoding(std::string_view bytes);

/// False for text in an older encoding, such as Windows-1250 or Big5, of which `decode` keeps only the ASCII.
[[nodiscard]] bool is_unicode(std::string_view bytes);

/// What `decode` puts in place of each byte that it cannot read.
inline constexpr std::string_view replacement_character = "\uFFFD";

/// Gives valid UTF-8 with LF line ends. It drops zero bytes and invisible characters, and turns no-break
/// spaces, curly quotes and full-width forms into plain ones.
[[nodiscard]] std::string decode(std::string_view bytes);

/// `decode` for text that has no single encoding, such as a file that several programs have added to, or one
/// line of a stream. Of any UTF-16 in it, only the ASCII is kept.
[[nodiscard]] std::string decode_mixed(std::string_view bytes);

/// Converts valid UTF-8, and adds no byte-order mark.
[[nodiscard]] std::string encode(std::string_view utf8, Encoding encoding);

} // namespace glassbox::text
