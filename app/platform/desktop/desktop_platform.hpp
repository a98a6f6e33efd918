#pragma once

#include "platform/system.hpp"

#include <GLFW/glfw3.h>

namespace glassbox::desktop {

/// The system, with the clipboard that an open window brings.
class DesktopPlatform final : public platform::System {
public:
    void read_clipboard(const platform::TextReceiver& receive) override {
        const char* text = glfwGetClipboardString(nullptr);
        receive(text == nullptr ? "" : text);
    }
    void set_clipboard(const std::string& text) override { glfwSetClipboardString(nullptr, text.c_str()); }
};

} // namespace glassbox::desktop
