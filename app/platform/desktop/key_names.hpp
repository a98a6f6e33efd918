// From GLFW's keys to Dear ImGui's.
//
// GLFW names a key by its place on a US keyboard, but a shortcut means the key with that letter or sign on
// it. Dear ImGui's own back end makes that step too, but it knows no plus key, and it takes Ctrl from the
// place of the key, whatever the user has made of it.
#pragma once

#include <imgui.h>

#include <string_view>

namespace glassbox::desktop {

/// `label` is what the key types without Shift, if anything. Gives `ImGuiKey_None` for a key that has no use.
[[nodiscard]] ImGuiKey imgui_key(int glfw_key, std::string_view label, bool with_ctrl);

/// GLFW's modifier bits once this press or release has happened. X11 reports them as they were before.
[[nodiscard]] int modifiers_after(int glfw_key, bool pressed, int modifiers);

} // namespace glassbox::desktop
