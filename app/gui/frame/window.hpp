// What a window is. Windows draw and ask: they never change the workbench themselves.
#pragma once

#include "gui/frame/workbench.hpp"
#include "support/text/format.hpp"

#include <imgui.h>

#include <functional>
#include <memory>

namespace glassbox::gui {

/// What the windows want of this frame's end.
class Requests {
public:
    using Command = std::function<void(Workbench&)>;

    /// The command runs once everything is drawn.
    void ask(Command command) { commands_.push_back(std::move(command)); }

    /// The loop sleeps until the next input, unless a window asks for a frame sooner.
    void wake_in(double seconds) {
        sleep_ = std::clamp(seconds, 0.0, sleep_.value_or(std::max(seconds, 0.0)));
    }
    void keep_drawing() { wake_in(0); }

    void carry_out(Workbench& bench) {
        for (const Command& command : std::exchange(commands_, {})) {
            command(bench);
            keep_drawing();
        }
    }

    [[nodiscard]] std::optional<double> sleep() const { return sleep_; }

private:
    std::vector<Command> commands_;
    std::optional<double> sleep_;
};

/// A key that was pressed, or else a character that was typed, in the focused game.
struct Keystroke {
    ImGuiKey key = ImGuiKey_None;
    char32_t character = 0;
};

class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    virtual void draw(const Workbench& bench, Requests& requests) = 0;
    /// Only a window with `Role::Play` gets keys.
    virtual void press(Keystroke /*stroke*/, const Workbench& /*bench*/, Requests& /*requests*/) {}
};

struct WindowEntry {
    WindowInfo info;
    std::unique_ptr<Window> window;
};

/// Every window, in the order of the View menu.
[[nodiscard]] std::vector<WindowEntry> make_windows();

} // namespace glassbox::gui
