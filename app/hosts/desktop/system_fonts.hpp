// Draws glyphs from the fonts that the computer has.
#pragma once

#include "platform/platform.hpp"

namespace glassbox::desktop {

/// Uses the first of the system's fonts that has the character.
[[nodiscard]] std::optional<platform::Glyph> draw_system_glyph(char32_t character, float pixels);

} // namespace glassbox::desktop
