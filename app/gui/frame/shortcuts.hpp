// Shortcuts are written as on a Linux desktop. This turns one into what works where the program runs.
#pragma once

#include "platform/platform.hpp"

#include <imgui.h>

namespace glassbox::gui {

/// A browser keeps some keys for itself, and those get a stand-in with Alt. Empty where there is none.
[[nodiscard]] std::optional<ImGuiKeyChord> usable(ImGuiKeyChord chord, const platform::Host& host);

/// As in "Ctrl+Z", or "Cmd+Z" on a Mac.
[[nodiscard]] std::string key_name(ImGuiKeyChord chord, const platform::Host& host);

/// As in "Undo (Ctrl+Z)", but only the text on a touch screen.
[[nodiscard]] std::string with_key(std::string_view text, ImGuiKeyChord chord, const platform::Host& host);

} // namespace glassbox::gui
