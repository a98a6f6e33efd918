#include "hosts/web/page.hpp"

#include "gui/frame/address.hpp"
#include "hosts/web/key_names.hpp"
#include "hosts/web/screen.hpp"

#include <algorithm>

namespace glassbox::web {
namespace {

WebPlatform& platform_of_context() {
    return *static_cast<WebPlatform*>(ImGui::GetPlatformIO().Platform_ClipboardUserData);
}

/// As Dear ImGui will see it: on a Mac it swaps Ctrl and Cmd.
ImGuiKeyChord chord_of(const gui::KeyEvent& key) {
    constexpr ImGuiKeyChord both = ImGuiMod_Ctrl | ImGuiMod_Super;
    const bool swaps = ImGui::GetIO().ConfigMacOSXBehaviors && (key.modifiers & both) != 0;
    return (swaps ? key.modifiers ^ both : key.modifiers) | gui::meaning_of(key);
}

} // namespace

Page::Page(const gui::GameEntries& games, const emscripten::val& browser)
    : platform_(browser), shell_(games, platform_) {
    open_screen();
    ImGui::GetIO().ConfigMacOSXBehaviors = browser["isMac"].as<bool>();
    ImGuiPlatformIO& hooks = ImGui::GetPlatformIO();
    hooks.Platform_ClipboardUserData = &platform_;
    hooks.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
        platform_of_context().set_clipboard(text);
    };
    hooks.Platform_GetClipboardTextFn = [](ImGuiContext*) {
        const std::optional<std::string>& pasted = platform_of_context().pasted;
        return pasted ? pasted->c_str() : "";
    };
}

double Page::frame(float width, float height, float pixel_ratio) {
    begin_frame({width, height});
    const std::optional<double> sleep = shell_.frame(std::clamp(pixel_ratio, 0.25F, 8.0F));
    present(gui::palette().backdrop);
    if (gui::has_waiting_input()) return 0;
    platform_.pasted.reset();
    return sleep.value_or(-1);
}

bool Page::key(const emscripten::val& sent) {
    const gui::KeyEvent key = key_event(sent);
    const std::string action = sent["action"].as<std::string>();
    const ImGuiKeyChord chord = chord_of(key);
    // The browser answers these with the text itself, which comes to `paste`.
    if (action != "release" &&
        (chord == (ImGuiMod_Ctrl | ImGuiKey_V) || chord == (ImGuiMod_Shift | ImGuiKey_Insert)))
        return false;
    if (action == "press") keys_.press(key);
    if (action == "repeat") keys_.repeat(key, bench().active().timeline());
    if (action == "release") keys_.release(key);
    return is_ours(chord);
}

bool Page::is_ours(ImGuiKeyChord chord) const {
    const auto has_chord = [chord](const gui::Action& action) {
        return std::ranges::contains(action.shortcuts, chord);
    };
    if (std::ranges::any_of(shell_.actions(), has_chord) || chord == ImGuiKey_F10) return true;
    if (chord == (ImGuiMod_Ctrl | ImGuiKey_A) || chord == (ImGuiMod_Ctrl | ImGuiKey_X) ||
        chord == (ImGuiMod_Ctrl | ImGuiKey_Backspace))
        return true;
    // The keys that move about and edit, which Dear ImGui lists first.
    const ImGuiKeyChord key = chord & ~ImGuiMod_Shift;
    return (key >= ImGuiKey_Tab && key <= ImGuiKey_Escape) || key == ImGuiKey_KeypadEnter;
}

void Page::paste(const std::string& text) {
    platform_.pasted = text;
    ImGuiIO& io = ImGui::GetIO();
    const ImGuiKey command = io.ConfigMacOSXBehaviors ? ImGuiMod_Super : ImGuiMod_Ctrl;
    keys_.press({.place = ImGuiKey_V, .modifiers = command});
    keys_.release({.place = ImGuiKey_V});
}

void Page::answer_paste(bool is_allowed, const std::string& text) {
    if (is_allowed) return platform_.answer_paste(text);
    platform_.answer_paste(
        refuse("the browser does not let this page read the clipboard. Allow that, or press " +
               gui::key_name(ImGuiMod_Ctrl | ImGuiKey_V, platform_.host())));
}

void Page::open_link(const std::string& fragment) {
    const bool is_good = fragment.empty() || gui::open_fragment(bench(), fragment);
    // A bad link stays in the address until the next move, so that it can be mended there.
    take_address_change();
    if (is_good) address_.forget();
}

bool Page::take_address_change() {
    return address_.changed(
        {bench().active().timeline().moment(), bench().active().status().assisted, bench().lesson.visits});
}

std::string Page::hash() {
    const std::string fragment = gui::fragment_to_show(bench());
    return fragment.empty() ? "" : '#' + fragment;
}

} // namespace glassbox::web
