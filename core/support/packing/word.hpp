// A long text as one word that a link can hold: zlib, in the URL alphabet of Base64.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace glassbox::packing {

[[nodiscard]] std::string to_word(std::string_view text);

/// Empty where the word is damaged or cut off, or its text is longer than `limit`.
[[nodiscard]] std::optional<std::string> from_word(std::string_view word, std::size_t limit);

} // namespace glassbox::packing
