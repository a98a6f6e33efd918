// What a window is. Windows draw and ask: they never change the workbench themselves.
#pragma once

#include "gui/frame/shortcuts.hpp"
#include "gui/frame/watcher.hpp"
#include "gui/frame/workbench.hpp"
#include "gui/widgets/paint.hpp"
#include "support/text.hpp"

#include <imgui.h>

#include <array>
#include <functional>
#include <memory>

namespace glassbox::gui {

/// What the windows want of this frame's end.
class Requests {
public:
    explicit Requests(platform::Platform& platform) : platform_(platform) {}

    /// For starting work in the background.
    [[nodiscard]] platform::Platform& platform() const { return platform_; }
    [[nodiscard]] const platform::Host& host() const { return platform_.host(); }

    /// The command runs once everything is drawn.
    void ask(Command command) { commands_.push_back(std::move(command)); }

    /// The loop sleeps until the next input, unless a window asks for a frame sooner.
    void wake_in(double seconds) {
        sleep_ = std::clamp(seconds, 0.0, sleep_.value_or(std::max(seconds, 0.0)));
    }
    void keep_drawing() { wake_in(0); }

    /// Has `AppState::past` brought up to date. The history is read only while something shows it.
    void want_history() { wants_history_ = true; }
    [[nodiscard]] bool wants_history() const { return wants_history_; }

    /// The part of the focused window that a picture should show, if not all.
    std::optional<Box> picture_area;

    void carry_out(AppState& bench) {
        for (const Command& command : std::exchange(commands_, {})) {
            command(bench);
            keep_drawing();
        }
    }

    [[nodiscard]] std::optional<double> sleep() const { return sleep_; }

private:
    platform::Platform& platform_;
    std::vector<Command> commands_;
    std::optional<double> sleep_;
    bool wants_history_ = false;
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

class Window {
public:
    Window() = default;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    virtual ~Window() = default;

    virtual void draw(const AppState& bench, Requests& requests) = 0;
    /// In place of `draw`, where a lesson shows a coach that has no room. It may still paint on the board.
    virtual void work_unseen(const AppState& /*bench*/, Requests& /*requests*/) {}
    /// Only a window with `Role::Play` gets keys.
    virtual void press(Keystroke /*stroke*/, const AppState& /*bench*/, Requests& /*requests*/) {}
};

struct WindowEntry {
    WindowInfo info;
    std::unique_ptr<Window> window;
};

/// What one game adds to the interface.
struct GameWindows {
    std::vector<WindowEntry> windows; ///< One has `Role::Play`.
    // What the two windows of these names show while this game is active.
    std::unique_ptr<Window> coach;
    std::unique_ptr<Window> strategies;
    void (*illustrate_help)() = nullptr; ///< Draws what stands under the game's help.
};

/// Draws a field for each rule. `rules` are as a record writes them.
using RulesEditor = void (*)(text::Pairs& rules);

struct GameEntry {
    const GameKind* kind = nullptr;
    const Tutor* tutor = nullptr;
    GameWindows (*make_windows)() = nullptr;
    RulesEditor edit_rules = nullptr;
};

using GameEntries = std::vector<GameEntry>;

[[nodiscard]] inline GameList kinds_of(const GameEntries& games) {
    GameList kinds;
    for (const GameEntry& game : games) kinds.push_back(game.kind);
    return kinds;
}

[[nodiscard]] inline Tutors tutors_of(const GameEntries& games) {
    std::vector<const Tutor*> tutors(games.size());
    std::ranges::transform(games, tutors.begin(), &GameEntry::tutor);
    return Tutors(std::move(tutors));
}

} // namespace glassbox::gui
