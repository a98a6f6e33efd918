// What a terminal would have shown for a line that was captured with its control codes.
#pragma once

#include <string>
#include <string_view>

namespace glassbox::text {

/// Drops colour and title escapes and other control characters, and lets each backspace rub out a character.
[[nodiscard]] std::string as_displayed(std::string_view line);

} // namespace glassbox::text
