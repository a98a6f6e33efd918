// The desktop's main loop, which joins the shell to a GLFW window.
#pragma once

#include "gui/shell/shell.hpp"
#include "hosts/desktop/gl_window.hpp"
#include "hosts/desktop/system_fonts.hpp"
#include "hosts/system.hpp"

#include <future>

namespace glassbox::desktop {

/// The system, with what only a window needs of it.
class DesktopPlatform final : public platform::System {
public:
    void read_clipboard(const platform::TextReceiver& receive) override;
    void set_clipboard(const std::string& text) override;
    void set_full_screen(bool is_wanted) override;
    bool is_full_screen() const override;
    std::optional<platform::Glyph> draw_glyph(char32_t character, float pixels) override {
        return draw_system_glyph(character, pixels);
    }
    bool wants_less_motion() const override {
        return has_animations_off_.wait_for(std::chrono::seconds(0)) == std::future_status::ready &&
               has_animations_off_.get();
    }

private:
    FullScreen full_screen_;
    std::shared_future<bool> has_animations_off_ =
        std::async(std::launch::async, platform::has_animations_off);
};

/// Opens the window and runs until it is closed. `prepare` is called before the first frame.
/// Fails where there is no display or no OpenGL 3.3.
[[nodiscard]] Expected<void> run_window(gui::ShellParts parts, platform::Platform& platform,
                                        const std::function<void(gui::Shell&)>& prepare);

} // namespace glassbox::desktop
