// What a terminal would have shown for a line that was captured with its control codes.
#pragma once

#include <string>
#include <string_view>

namespace glassbox::text {

enum class Colours { Dropped, Kept };

/// Drops escapes and other control characters, and lets each backspace rub out a character. A colour that is
/// kept has the form ESC [ ... m, however its escape character was written.
[[nodiscard]] std::string as_displayed(std::string_view line, Colours colours = Colours::Dropped);

} // namespace glassbox::text
