// The parts that the window shows and the user can change, each with one job. None of them draws.
#pragma once

#include "gui/frame/desk.hpp"
#include "gui/frame/homework.hpp"
#include "gui/frame/notices.hpp"
#include "gui/frame/open_games.hpp"
#include "gui/frame/past_games.hpp"
#include "gui/frame/playback.hpp"
#include "gui/frame/presentation.hpp"
#include "gui/frame/settings.hpp"
#include "platform/platform.hpp"

#include <functional>

namespace glassbox::gui {

struct AppState;

/// A change to the workbench, to be made later.
using Command = std::function<void(AppState&)>;

struct FileToSave {
    std::string title; ///< Of the dialog.
    std::string name;  ///< A suggestion, whose extension a name without one gets.
    std::string bytes;
    Command once_saved;
};

struct AppState {
    AppState(platform::Platform& system, Tutors each_game, std::vector<WindowInfo> windows);

    /// The controller of the desk's active game.
    [[nodiscard]] Controller& active() { return games.controller(desk.active_game()); }
    [[nodiscard]] const Controller& active() const { return games.controller(desk.active_game()); }

    /// Call after any change: the focus must be on show, and whatever helps a game must have marked it.
    void restore_invariants();

    /// Swaps the user's layout and games for those of lessons, or back.
    void set_presenting(bool presenting);

    /// Opens a dialog that asks for a setting, and goes on with `then` if it is given.
    void ask_first(Dialog dialog, Command then) {
        desk.want_dialog(dialog);
        once_answered = std::move(then);
    }

    platform::Platform& platform;
    Tutors tutors;
    Notices notices;
    OpenGames games;
    PastGames past;
    Homework homework;
    Presentation lesson;
    Playback playback;
    WindowManager desk;
    Settings settings;
    bool wants_picture = false; ///< Of the focused window, in the next frame.
    // For the dialog that is wanted.
    FileToSave to_save;
    Command once_answered;
};

} // namespace glassbox::gui
