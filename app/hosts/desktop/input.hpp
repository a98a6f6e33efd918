// The keys, dropped files and changes to the window that Dear ImGui's back end does not deliver as the games
// need them.
#pragma once

#include "gui/frame/workbench.hpp"
#include "gui/shell/key_feed.hpp"

#include <optional>

struct GLFWwindow;

namespace glassbox::desktop {

class Input {
public:
    /// Takes over the window's callbacks for those. No event may be polled once it is gone.
    Input(GLFWwindow* window, gui::AppState& bench);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    /// Whether anything has happened since the last call that needs a frame.
    [[nodiscard]] bool take_news();

private:
    void on_key(const gui::KeyEvent& key, int action);
    void on_character(unsigned character);

    GLFWwindow* window_;
    gui::AppState& bench_;
    gui::KeyFeed keys_;
    std::optional<gui::KeyEvent> awaiting_character_;
    std::optional<gui::KeyEvent> typed_key_; ///< The key that typed `typed_character_`.
    unsigned typed_character_ = 0;
    bool has_news_ = false;
};

} // namespace glassbox::desktop
