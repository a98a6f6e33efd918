// The desktop's main loop, which joins the shell to a GLFW window.
#pragma once

#include "gui/shell/shell.hpp"
#include "hosts/desktop/gl_window.hpp"
#include "hosts/system.hpp"

namespace glassbox::desktop {

/// The system, with the clipboard and the full screen that an open window brings.
class DesktopPlatform final : public platform::System {
public:
    void read_clipboard(const platform::TextReceiver& receive) override;
    void set_clipboard(const std::string& text) override;
    void set_full_screen(bool is_wanted) override;
    bool is_full_screen() const override;

private:
    FullScreen full_screen_;
};

/// Opens the window and runs until it is closed. `prepare` is called before the first frame.
/// Fails where there is no display or no OpenGL 3.3.
[[nodiscard]] Expected<void> run_window(gui::ShellParts parts, platform::Platform& platform,
                                        const std::function<void(gui::Shell&)>& prepare);

} // namespace glassbox::desktop
