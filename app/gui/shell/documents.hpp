// Decides what a file, pasted text or a link is, and opens it in the right place.
#pragma once

#include "gui/lesson/presenter.hpp"
#include "gui/model/sharing.hpp"
#include "gui/panels/statistics_window.hpp"
#include "gui/program/program_window.hpp"

#include <span>

namespace glassbox::gui {

/// What the user can open besides a game. Anything that is refused is reported, and changes nothing.
struct Documents {
    Presenter lesson;
    Homework homework;
    CheckerInbox checker;

    /// One record opens as a game and several as a class's results. A lesson is presented, and anything else
    /// goes to the Program window.
    void open_file(AppState& app, const files::Path& path);
    void open_files(AppState& app, std::span<const files::Path> paths);
    void open_text(AppState& app, const std::string& pasted);
    bool open_game(AppState& app, std::string_view record, std::string_view source,
                   Showing showing = Showing::AsRecorded) const;

    /// Opens what follows the '#' of the web page's address. After a reload that has found the tab's own game
    /// again, there is nothing to open, and the windows stay as they were.
    bool open_fragment(AppState& app, std::string_view fragment, bool is_reload = false);
    /// The fragment for what is on the screen. Anyone may read the address, so the fragment has no name, and
    /// is empty for a set-up placed by hand and for a draft. It has no claims, so that people can edit it.
    [[nodiscard]] std::string fragment(const AppState& app) const;
};

} // namespace glassbox::gui
