// What a window is and may ask. Windows draw constant state, and queue requests to change it.
#pragma once

#include "gui/model/app_state.hpp"
#include "gui/widgets/paint.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace glassbox::gui {

/// What any window may ask of the frame being drawn. Nothing here leads to a game, so play code may have it.
class Frame {
public:
    [[nodiscard]] const platform::Host& host() const { return app_.platform.host(); }

    /// The main loop sleeps until the next input, unless a window asks for a frame sooner.
    void wake_in(double seconds) {
        sleep_ = std::clamp(seconds, 0.0, sleep_.value_or(std::max(seconds, 0.0)));
    }
    void keep_drawing() { wake_in(0); }
    [[nodiscard]] std::optional<double> sleep() const { return sleep_; }

    /// Asks for `AppState::past` to be brought up to date.
    void want_history() { wants_history_ = true; }
    [[nodiscard]] bool wants_history() const { return wants_history_; }

    // These three serve `Task`.
    [[nodiscard]] std::unique_ptr<platform::Job> start_job(std::function<void()> work) {
        return app_.platform.start(std::move(work));
    }
    [[nodiscard]] Progress::Pause job_pause() const { return app_.platform.pause(); }
    void report(const Error& error) { app_.notices.report(std::unexpected(error)); }

    /// The part of the focused window that "Save picture" should take. Empty means all of it.
    std::optional<Box> picture_area;

private:
    friend class Requests;

    explicit Frame(AppState& app) : app_(app) {}

    AppState& app_;
    std::optional<double> sleep_;
    bool wants_history_ = false;
};

/// Adds requests for any change at all. A command sees hidden state, so a game's windows do not get this.
/// The base is virtual so that a `Frame&` cannot be cast back to it.
class Requests : public virtual Frame {
public:
    explicit Requests(AppState& app) : Frame(app) {}

    /// The command runs once everything is drawn.
    void ask(Command command) { commands_.push_back(std::move(command)); }
    void open_dialog(DialogRequest dialog) {
        ask([dialog = std::move(dialog)](AppState& app) { app.open_dialog(dialog); });
    }

    void carry_out() {
        for (const Command& command : std::exchange(commands_, {})) {
            command(app_);
            keep_drawing();
        }
    }

private:
    std::vector<Command> commands_;
};

/// Dear ImGui names a key by its letter. The platform also reports the four keys at the places of W, A, S
/// and D as these, whatever they are called on this keyboard.
inline constexpr std::array<ImGuiKey, 4> wasd_by_position{ImGuiKey_F21, ImGuiKey_F22, ImGuiKey_F23,
                                                          ImGuiKey_F24};

/// A key that was pressed or a character that was typed, in the focused game. A digit's key is both.
struct Keystroke {
    ImGuiKey key = ImGuiKey_None;
    char32_t character = 0;
};

/// A window as the shell sees it. Most windows derive from `GameWindow` or `Panel`, which pass on only the
/// part of the state that they show.
class Window {
public:
    explicit Window(WindowInfo info) : info_(std::move(info)) {}
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    [[nodiscard]] const WindowInfo& info() const { return info_; }

    virtual void draw(const AppState& app, Requests& requests) = 0;
    /// Called in place of `draw` for a lesson's coach on a small screen, which may still paint on the board.
    virtual void work_unseen(const AppState& /*app*/, Requests& /*requests*/) {}
    /// Only a window with `Role::Play` gets keys.
    virtual void press(Keystroke /*stroke*/, const AppState& /*app*/, Requests& /*requests*/) {}

private:
    WindowInfo info_;
};

using Windows = std::vector<std::unique_ptr<Window>>;

} // namespace glassbox::gui
