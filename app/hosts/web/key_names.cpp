#include "hosts/web/key_names.hpp"

namespace glassbox::web {
namespace {

/// The browser's "KeyA", "Digit1", "Numpad1" and "ArrowUp" are Dear ImGui's "A", "1", "Keypad1" and
/// "UpArrow".
ImGuiKey by_place(std::string name) {
    for (const std::string_view prefix : {"Key", "Digit"})
        if (name.starts_with(prefix)) name.erase(0, prefix.size());
    if (const std::string_view prefix = "Numpad"; name.starts_with(prefix))
        name.replace(0, prefix.size(), "Keypad");
    if (const std::string_view arrow = "Arrow"; name.starts_with(arrow))
        name = name.substr(arrow.size()).append(arrow);
    for (int key = ImGuiKey_NamedKey_BEGIN; key <= ImGuiKey_KeypadEqual; ++key)
        if (name == ImGui::GetKeyName(static_cast<ImGuiKey>(key))) return static_cast<ImGuiKey>(key);
    return ImGuiKey_None;
}

} // namespace

gui::KeyEvent key_event(const emscripten::val& sent) {
    const std::string place = sent["place"].as<std::string>();
    gui::KeyEvent key{.id = static_cast<int>(std::hash<std::string>{}(place)),
                      .place = by_place(place),
                      .label = sent["label"].as<std::string>()};
    if (sent["ctrl"].isTrue()) key.modifiers |= ImGuiMod_Ctrl;
    if (sent["shift"].isTrue()) key.modifiers |= ImGuiMod_Shift;
    if (sent["alt"].isTrue()) key.modifiers |= ImGuiMod_Alt;
    if (sent["meta"].isTrue()) key.modifiers |= ImGuiMod_Super;
    return key;
}

} // namespace glassbox::web
