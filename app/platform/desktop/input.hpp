// The keys and dropped files that Dear ImGui's back end does not deliver as the games need them.
#pragma once

#include "gui/frame/workbench.hpp"

#include <optional>

struct GLFWwindow;

namespace glassbox::desktop {

class Input {
public:
    /// Takes over the window's key, character and drop callbacks. No event may be polled once it is gone.
    Input(GLFWwindow* window, gui::Workbench& bench);
    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

private:
    struct Key {
        int code = 0;
        int scancode = 0;
        int modifiers = 0;
    };

    void on_key(Key key, int action);
    void on_character(unsigned character);
    void forward(Key key, int action) const;

    GLFWwindow* window_;
    gui::Workbench& bench_;
    std::optional<Key> awaiting_character_;
    std::optional<Key> typed_key_; ///< The key that typed `typed_character_`.
    unsigned typed_character_ = 0;
};

} // namespace glassbox::desktop
