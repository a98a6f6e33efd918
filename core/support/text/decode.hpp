// The one place where text from outside is made regular, however it was typed, pasted or saved.
#pragma once

#include <string>
#include <string_view>

namespace glassbox::text {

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
