#include "gui/shell/keyboard.hpp"

#include "gui/frame/presenting.hpp"

#include <imgui_internal.h>

namespace glassbox::gui {
namespace {

bool is_dialog_open(const AppState& bench) {
    return bench.desk.wanted_dialog() != Dialog::None || is_menu_or_dialog_active();
}

bool is_game_focused(const AppState& bench) {
    return bench.desk.focus_has_role(Role::Play);
}

/// A presenter's clicker sends Page Up and Page Down. Only a window of long text keeps them, to scroll,
/// and not in a lesson.
bool follows_clicker(const AppState& bench) {
    return bench.desk.presenting() ||
           (!bench.desk.focus_has_role(Role::Reader) && !bench.desk.focus_has_role(Role::Tool));
}

/// A text box has its own use for these.
bool edits_text(ImGuiKey key) {
    constexpr std::array keys{ImGuiKey_C,          ImGuiKey_V,       ImGuiKey_Y,        ImGuiKey_Z,
                              ImGuiKey_Home,       ImGuiKey_End,     ImGuiKey_Enter,    ImGuiKey_LeftArrow,
                              ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow};
    return std::ranges::contains(keys, key);
}

bool is_typing(const AppState& bench) {
    return GImGui->ActiveId != 0 && GImGui->ActiveId == GImGui->InputTextState.ID && !is_game_focused(bench);
}

} // namespace

Keyboard::Keyboard(const Actions& actions) : actions_(actions) {
    GImGui->ConfigNavWindowingKeyNext = 0;
    GImGui->ConfigNavWindowingKeyPrev = 0;
}

void Keyboard::read(AppState& bench, const std::function<void(Keystroke)>& press) {
    for (const ImGuiInputEvent& event : GImGui->InputEventsTrail) {
        if (event.Type == ImGuiInputEventType_Key && (event.Key.Key & ImGuiMod_Mask_) != 0) {
            modifiers_ = event.Key.Down ? modifiers_ | event.Key.Key : modifiers_ & ~event.Key.Key;
        } else if (event.Type == ImGuiInputEventType_Key && event.Key.Down) {
            echo_ = {};
            if (!is_dialog_open(bench)) key_down(event.Key.Key, bench, press);
        } else if (event.Type == ImGuiInputEventType_Text) {
            const Echo echo = std::exchange(echo_, {});
            const bool is_echo = echo.is_anything || echo.digit == event.Text.Char;
            if (!is_echo && !is_dialog_open(bench) && is_game_focused(bench))
                press({.character = event.Text.Char});
        }
    }
    modifiers_ = ImGui::GetIO().KeyMods; // Losing the focus releases them with no event.

    // Dear ImGui leaves a key alone that has an owner.
    if (follows_clicker(bench) && !is_dialog_open(bench))
        for (const ImGuiKey key : {ImGuiKey_PageUp, ImGuiKey_PageDown})
            ImGui::SetKeyOwner(key, ImHashStr("clicker"));
}

void Keyboard::key_down(ImGuiKey key, AppState& bench, const std::function<void(Keystroke)>& press) {
    // On a Mac, Option types characters.
    const bool types = ImGui::GetIO().ConfigMacOSXBehaviors && (modifiers_ & ImGuiMod_Alt) != 0;
    if (is_typing(bench) && (edits_text(key) || key == ImGuiKey_Escape || types)) return;
    if (key == ImGuiKey_Escape && !bench.notices.empty()) return bench.notices.dismiss();
    if (key == ImGuiKey_Escape && bench.desk.focus() == "help") {
        bench.desk.close("help");
        bench.desk.show_game(bench.desk.active_game());
        return bench.restore_invariants();
    }

    ImGuiKeyChord chord = modifiers_ | key;
    if (bench.desk.presenting() && (chord == ImGuiKey_PageUp || chord == ImGuiKey_PageDown)) {
        (chord == ImGuiKey_PageUp ? step_back : step_forward)(bench);
        return bench.restore_invariants();
    }
    if (follows_clicker(bench) && chord == ImGuiKey_PageUp) chord = ImGuiMod_Ctrl | ImGuiKey_LeftArrow;
    if (follows_clicker(bench) && chord == ImGuiKey_PageDown) chord = ImGuiMod_Ctrl | ImGuiKey_RightArrow;
    for (const Action& action : actions_) {
        if (!std::ranges::contains(action.shortcuts, chord)) continue;
        if (action.is_enabled(bench)) action.run(bench);
        return bench.restore_invariants();
    }

    if (!is_game_focused(bench) || (modifiers_ & ~ImGuiMod_Shift) != 0) return;
    if (key >= ImGuiKey_Keypad0 && key <= ImGuiKey_Keypad9) {
        echo_ = {.digit = U'0' + (key - ImGuiKey_Keypad0)};
        press({.key = key, .character = echo_.digit});
    } else if (key >= ImGuiKey_0 && key <= ImGuiKey_9 && modifiers_ == 0) {
        echo_ = {.is_anything = true};
        press({.key = key, .character = U'0' + (key - ImGuiKey_0)});
    } else {
        press({.key = key == ImGuiKey_KeypadEnter ? ImGuiKey_Enter : key});
    }
}

bool is_menu_or_dialog_active() {
    // Between two menus none is open, and the keyboard cursor stands on the bar.
    const bool is_on_menu_bar = GImGui->NavLayer == ImGuiNavLayer_Menu &&
                                (GImGui->NavCursorVisible || GImGui->NavHighlightItemUnderNav);
    return is_on_menu_bar || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool has_waiting_input() {
    return !GImGui->InputEventsQueue.empty();
}

bool had_input() {
    return !GImGui->InputEventsTrail.empty();
}

} // namespace glassbox::gui
