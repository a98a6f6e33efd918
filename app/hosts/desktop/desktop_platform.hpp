#pragma once

#include "hosts/desktop/window_shape.hpp"
#include "hosts/system.hpp"

#include <GLFW/glfw3.h>

namespace glassbox::desktop {

/// The system, with the clipboard and the full screen that an open window brings.
class DesktopPlatform final : public platform::System {
public:
    void read_clipboard(const platform::TextReceiver& receive) override {
        const char* text = glfwGetClipboardString(nullptr);
        receive(text == nullptr ? "" : text);
    }
    void set_clipboard(const std::string& text) override { glfwSetClipboardString(nullptr, text.c_str()); }

    // The one window is the one that is drawn in.
    void set_full_screen(bool is_wanted) override { full_screen_.set(glfwGetCurrentContext(), is_wanted); }
    bool is_full_screen() const override { return glfwGetWindowMonitor(glfwGetCurrentContext()) != nullptr; }

private:
    FullScreen full_screen_;
};

} // namespace glassbox::desktop
