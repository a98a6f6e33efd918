// Shortcuts are written as on a Linux desktop. This turns one into what works where the program runs.
#pragma once

#include "platform/platform.hpp"

#include <imgui.h>

#include <optional>

namespace glassbox::gui {

/// Replaces a shortcut that a browser keeps for itself by one with Alt. Empty if there is no replacement.
[[nodiscard]] std::optional<ImGuiKeyChord> usable(ImGuiKeyChord chord, const platform::Host& host);

/// As in "Ctrl+Z", or "Cmd+Z" on a Mac.
[[nodiscard]] std::string key_name(ImGuiKeyChord chord, const platform::Host& host);

/// As in "Undo (Ctrl+Z)", but only the text on a touch screen.
[[nodiscard]] std::string with_key(std::string_view text, ImGuiKeyChord chord, const platform::Host& host);

} // namespace glassbox::gui
