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
    void read(Workbench& bench, const std::function<void(Keystroke)>& press);

private:
    void key_down(ImGuiKey key, Workbench& bench, const std::function<void(Keystroke)>& press);

    const Actions& actions_;
    ImGuiKeyChord modifiers_ = 0;
    char32_t keypad_digit_ = 0; ///< Just given to the game. With Num Lock on, it is about to be typed too.
};

/// Whether a menu, a list or a dialog has the keyboard, so that no window may take it.
[[nodiscard]] bool is_menu_or_dialog_active();

/// Whether input is still waiting for a frame. Dear ImGui spreads a burst of it over several.
[[nodiscard]] bool has_waiting_input();

/// Whether this frame took in any input.
[[nodiscard]] bool had_input();

} // namespace glassbox::gui
