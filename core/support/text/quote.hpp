// Showing users' text without letting it act as a terminal escape or flood the screen.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace glassbox::text {

/// Escapes control characters and invalid bytes, and cuts the text short with "..." after `limit` characters.
[[nodiscard]] std::string printable(std::string_view raw, std::size_t limit = 200);

/// `printable`, shorter and in quotes, for the text at fault in an error message.
[[nodiscard]] std::string quote(std::string_view raw);

} // namespace glassbox::text
