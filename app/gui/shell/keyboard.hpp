// Reads each frame's keys in the order in which they were pressed, so that fast typing loses nothing.
#pragma once

#include "gui/frame/window.hpp"
#include "gui/shell/actions.hpp"

namespace glassbox::gui {

class Keyboard {
public:
    /// Turns off the keys that Dear ImGui would use for things that the shell does itself.
    explicit Keyboard(const Actions& actions);

    /// Runs shortcuts, and hands other keys to `press` while a game has the focus.
    void read(AppState& bench, const std::function<void(Keystroke)>& press);

private:
    /// A digit's key has just been given to the game, so what it is about to type must not be. The keypad
    /// types its digit only with Num Lock on, and the top row of an AZERTY keyboard types other signs.
    struct Echo {
        char32_t digit = 0;
        bool is_anything = false;
    };

    void key_down(ImGuiKey key, AppState& bench, const std::function<void(Keystroke)>& press);

    const Actions& actions_;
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
