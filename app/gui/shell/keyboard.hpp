// The keyboard's two stages: from a platform's key events to Dear ImGui's, and from those to shortcuts and
// games.
#pragma once

#include "game/timeline.hpp"
#include "gui/shell/actions.hpp"
#include "gui/window/window.hpp"

#include <imgui.h>

#include <map>

namespace glassbox::gui {

struct KeyEvent {
    int id = 0;                     ///< Tells this key from every other.
    ImGuiKey place = ImGuiKey_None; ///< What stands there on a US keyboard.
    std::string label;              ///< What it types here, if anything.
    ImGuiKeyChord modifiers = 0;    ///< Those that are down once the event has happened.
};

/// Gives the key as a shortcut names it, or `ImGuiKey_None` for a key that has no use.
[[nodiscard]] ImGuiKey meaning_of(const KeyEvent& key);

[[nodiscard]] bool is_wasd(const KeyEvent& key);

/// Passes key events to Dear ImGui. A platform names a key by its place on a US keyboard, but a shortcut
/// means the key with that letter or sign on it. Dear ImGui's own back ends also translate, but they know no
/// plus key, and they ignore a user's remapping of Ctrl.
class KeyFeed {
public:
    void press(const KeyEvent& key);
    void release(const KeyEvent& key);
    /// A held key repeats only where that is wanted, and never faster than frames can take it.
    void repeat(const KeyEvent& key, const Timeline& game);

private:
    void send(const KeyEvent& key, bool down);

    std::map<int, ImGuiKey> meanings_; ///< What each key meant when pressed. Its release must match.
};

/// Reads each frame's keys in the order in which they were pressed, so that fast typing loses nothing.
class Keyboard {
public:
    /// Turns off the keys that Dear ImGui would use for things that the shell does itself.
    Keyboard(const Actions& actions, Presenter& lesson);

    /// Runs shortcuts, and hands other keys to `press` while a game has the focus.
    void read(AppState& app, const std::function<void(Keystroke)>& press);

private:
    /// The character that a digit's key is about to type, which is dropped because the game already has the
    /// digit. The keypad types only with Num Lock on, and the top row of an AZERTY keyboard types other
    /// signs.
    struct Echo {
        char32_t digit = 0;
        bool is_anything = false;
    };

    void key_down(ImGuiKey key, AppState& app, const std::function<void(Keystroke)>& press);

    const Actions& actions_;
    Presenter& lesson_;
    ImGuiKeyChord modifiers_ = 0;
    Echo echo_;
};

/// Whether a menu, a list or a dialog has the keyboard, so that no window may take it.
[[nodiscard]] bool is_menu_or_dialog_active();

/// Whether input is still waiting for a frame. Dear ImGui spreads a burst of it over several.
[[nodiscard]] bool has_waiting_input();

/// Whether this frame took in any input.
[[nodiscard]] bool had_input();

} // namespace glassbox::gui
