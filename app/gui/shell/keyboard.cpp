#include "gui/shell/keyboard.hpp"

#include "support/text.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>

namespace glassbox::gui {
namespace {

constexpr std::array wasd_places{ImGuiKey_W, ImGuiKey_A, ImGuiKey_S, ImGuiKey_D};

bool is_shortcut(const KeyEvent& key) {
    return (key.modifiers & ~ImGuiMod_Shift) != 0;
}

bool is_dialog_open(const AppState& app) {
    return app.wants_dialog() || is_menu_or_dialog_active();
}

bool is_game_focused(const AppState& app) {
    return app.workspace().focus_has_role(Role::Play);
}

/// A presenter's clicker sends Page Up and Page Down. They step through a lesson or a game, except that
/// outside a lesson a tool keeps them for scrolling.
bool follows_clicker(const AppState& app) {
    const WindowInfo* focused = app.workspace().window(app.workspace().focus());
    return app.in_lesson() || focused == nullptr || focused->role < Role::Reader;
}

/// Whether a text box has its own use for this key, with any modifiers.
bool edits_text(ImGuiKey key) {
    constexpr std::array others{ImGuiKey_A, ImGuiKey_C, ImGuiKey_V,          ImGuiKey_X,
                                ImGuiKey_Y, ImGuiKey_Z, ImGuiKey_KeypadEnter};
    // The arrows, the six keys above them, Backspace, Space, Enter and Escape.
    return (key >= ImGuiKey_LeftArrow && key <= ImGuiKey_Escape) || std::ranges::contains(others, key);
}

bool is_typing(const AppState& app) {
    return GImGui->ActiveId != 0 && GImGui->ActiveId == GImGui->InputTextState.ID && !is_game_focused(app);
}

} // namespace

ImGuiKey meaning_of(const KeyEvent& key) {
    // A letter of another script is longer than one byte. Such keyboards have the US letters on them too.
    const bool is_keypad = key.place >= ImGuiKey_Keypad0 && key.place <= ImGuiKey_KeypadEqual;
    if (key.label.size() != 1 || is_keypad) return key.place;
    const char sign = text::lower(key.label.front());
    // The top row is digits on every keyboard, whatever it types. But AZERTY's only minus is there.
    if (key.place >= ImGuiKey_0 && key.place <= ImGuiKey_9)
        return is_shortcut(key) && sign == '-' ? ImGuiKey_Minus : key.place;
    if (sign >= 'a' && sign <= 'z') return static_cast<ImGuiKey>(ImGuiKey_A + (sign - 'a'));
    if (sign == '+' || sign == '=') return ImGuiKey_Equal;
    if (sign == '-') return ImGuiKey_Minus;
    return sign == ' ' ? ImGuiKey_Space : ImGuiKey_None;
}

bool is_wasd(const KeyEvent& key) {
    return std::ranges::contains(wasd_places, key.place);
}

void KeyFeed::press(const KeyEvent& key) {
    meanings_[key.id] = meaning_of(key);
    send(key, true);
}

void KeyFeed::release(const KeyEvent& key) {
    send(key, false);
}

void KeyFeed::repeat(const KeyEvent& key, const Timeline& game) {
    // Undo and redo stop at the ends of the game, or they would run on through the games that it replaced.
    const ImGuiKey meaning = meanings_[key.id];
    const bool travels =
        (meaning == ImGuiKey_Z || meaning == ImGuiKey_Y) && game.cursor() > 0 && game.cursor() < game.last();
    constexpr std::array steps{ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow,
                               ImGuiKey_DownArrow, ImGuiKey_PageUp,     ImGuiKey_PageDown,
                               ImGuiKey_Backspace, ImGuiKey_F3,         ImGuiKey_F4};
    const bool repeats =
        (is_shortcut(key) ? travels : is_wasd(key)) || std::ranges::contains(steps, key.place);
    if (!repeats || ImGui::GetIO().WantTextInput || has_waiting_input()) return;
    release(key);
    press(key);
}

void KeyFeed::send(const KeyEvent& key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super})
        io.AddKeyEvent(modifier, (key.modifiers & modifier) != 0);
    if (const ImGuiKey meaning = meanings_[key.id]; meaning != ImGuiKey_None) io.AddKeyEvent(meaning, down);
    if (is_wasd(key))
        io.AddKeyEvent(wasd_by_position.at(std::ranges::find(wasd_places, key.place) - wasd_places.begin()),
                       down);
}

Keyboard::Keyboard(const Actions& actions, Presenter& lesson) : actions_(actions), lesson_(lesson) {
    GImGui->ConfigNavWindowingKeyNext = 0;
    GImGui->ConfigNavWindowingKeyPrev = 0;
}

void Keyboard::read(AppState& app, const std::function<void(Keystroke)>& press) {
    for (const ImGuiInputEvent& event : GImGui->InputEventsTrail) {
        if (event.Type == ImGuiInputEventType_Key && (event.Key.Key & ImGuiMod_Mask_) != 0) {
            modifiers_ = event.Key.Down ? modifiers_ | event.Key.Key : modifiers_ & ~event.Key.Key;
        } else if (event.Type == ImGuiInputEventType_Key && event.Key.Down) {
            echo_ = {};
            if (!is_dialog_open(app)) key_down(event.Key.Key, app, press);
        } else if (event.Type == ImGuiInputEventType_Text) {
            const Echo echo = std::exchange(echo_, {});
            const bool is_echo = echo.is_anything || echo.digit == event.Text.Char;
            if (!is_echo && !is_dialog_open(app) && is_game_focused(app))
                press({.character = event.Text.Char});
        }
    }
    modifiers_ = ImGui::GetIO().KeyMods; // Losing the focus releases them with no event.

    // Claim the two keys, so that Dear ImGui does not also scroll with them.
    if (follows_clicker(app) && !is_dialog_open(app))
        for (const ImGuiKey key : {ImGuiKey_PageUp, ImGuiKey_PageDown})
            ImGui::SetKeyOwner(key, ImHashStr("clicker"));
}

void Keyboard::key_down(ImGuiKey key, AppState& app, const std::function<void(Keystroke)>& press) {
    // On a Mac, Option types characters.
    const bool types = ImGui::GetIO().ConfigMacOSXBehaviors && (modifiers_ & ImGuiMod_Alt) != 0;
    // A program's input box has one line, and leaves the clicker's keys to a lesson.
    const bool is_for_lesson = app.in_lesson() && app.in_program() &&
                               app.workspace().focus_has_role(Role::Reader) &&
                               (key == ImGuiKey_PageUp || key == ImGuiKey_PageDown);
    if (is_typing(app) && !is_for_lesson && (edits_text(key) || types)) return;
    if (key == ImGuiKey_Escape && !app.notices.empty()) return app.notices.dismiss();
    if (key == ImGuiKey_Escape && app.workspace().focus_has_role(Role::Help)) {
        app.workspace().show_game(app.workspace().active_game());
        return app.workspace().close(app.workspace().window(Role::Help).key);
    }

    ImGuiKeyChord chord = modifiers_ | key;
    if (app.in_lesson() && chord == ImGuiKey_PageUp) return lesson_.step_back(app);
    if (app.in_lesson() && chord == ImGuiKey_PageDown) return lesson_.step_forward(app);
    if (follows_clicker(app) && chord == ImGuiKey_PageUp) chord = ImGuiMod_Ctrl | ImGuiKey_LeftArrow;
    if (follows_clicker(app) && chord == ImGuiKey_PageDown) chord = ImGuiMod_Ctrl | ImGuiKey_RightArrow;
    for (const Action& action : actions_) {
        if (!std::ranges::contains(action.shortcuts, chord)) continue;
        if (action.is_enabled(app)) action.run(app);
        return;
    }

    if (!is_game_focused(app) || (modifiers_ & ~ImGuiMod_Shift) != 0) return;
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
