#include "gui/window/shortcuts.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <array>

namespace glassbox::gui {
namespace {

ImGuiKey key_of(ImGuiKeyChord chord) {
    return static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_);
}

bool has(ImGuiKeyChord chord, ImGuiKey modifier) {
    return (chord & modifier) != 0;
}

/// With Ctrl these close, open, reload, switch, mute and zoom a browser's tabs, or go to its address bar.
bool is_browsers_with_ctrl(ImGuiKey key) {
    constexpr std::array keys{ImGuiKey_W,       ImGuiKey_N,     ImGuiKey_R,         ImGuiKey_L,
                              ImGuiKey_Equal,   ImGuiKey_Minus, ImGuiKey_KeypadAdd, ImGuiKey_KeypadSubtract,
                              ImGuiKey_Keypad0, ImGuiKey_M};
    return std::ranges::contains(keys, key) || (key >= ImGuiKey_0 && key <= ImGuiKey_9);
}

} // namespace

std::optional<ImGuiKeyChord> usable(ImGuiKeyChord chord, const platform::Host& host) {
    if (!host.is_browser()) return chord;
    const ImGuiKeyChord alt = ImGuiMod_Alt | (chord & ImGuiMod_Shift);
    const ImGuiKey key = key_of(chord);
    if (has(chord, ImGuiMod_Ctrl) && is_browsers_with_ctrl(key)) return alt | key;
    if (has(chord, ImGuiMod_Ctrl) && key == ImGuiKey_Tab) return std::nullopt;
    const bool is_arrow = key >= ImGuiKey_LeftArrow && key <= ImGuiKey_DownArrow;
    if (has(chord, ImGuiMod_Alt) && is_arrow) return chord | ImGuiMod_Shift; // Alt+Left is a browser's Back.
    if (key == ImGuiKey_F11) return std::nullopt; // The browser itself does the same with it.
    if (key == ImGuiKey_F5) return alt | ImGuiKey_S;
    if (key == ImGuiKey_F6) return alt | ImGuiKey_J;
    if (key >= ImGuiKey_F7 && key <= ImGuiKey_F9) return alt | (ImGuiKey_7 + (key - ImGuiKey_F7));
    return chord;
}

std::string key_name(ImGuiKeyChord chord, const platform::Host& host) {
    chord = usable(chord, host).value_or(chord);
    // On a Mac, Dear ImGui takes Cmd for Ctrl.
    const bool is_mac = ImGui::GetIO().ConfigMacOSXBehaviors;
    std::string name;
    if (has(chord, ImGuiMod_Ctrl)) name += is_mac ? "Cmd+" : "Ctrl+";
    if (has(chord, ImGuiMod_Alt)) name += is_mac ? "Option+" : "Alt+";
    if (has(chord, ImGuiMod_Shift)) name += "Shift+";
    name += key_of(chord) == ImGuiKey_Equal ? "Plus" : ImGui::GetKeyName(key_of(chord));
    if (name.ends_with("Arrow")) name.resize(name.size() - std::string_view("Arrow").size());
    return name;
}

std::string with_key(std::string_view text, ImGuiKeyChord chord, const platform::Host& host) {
    return host.is_touch_screen ? std::string(text) : text::format("{} ({})", text, key_name(chord, host));
}

} // namespace glassbox::gui
