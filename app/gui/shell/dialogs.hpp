// The dialogs that `AppState::open_dialog` asks for, and the box of notices.
#pragma once

#include "gui/shell/documents.hpp"
#include "gui/window/game_window.hpp"

#include <memory>

namespace glassbox::gui {

class Dialog {
public:
    virtual ~Dialog() = default;
    /// Call in every frame. It draws nothing once the dialog has closed.
    virtual void draw(const AppState& app, Requests& requests) = 0;
};

class Dialogs {
public:
    /// `documents` must outlive this. `editors` has one editor for each game, which may be empty.
    Dialogs(Documents& documents, std::vector<RulesEditor> editors)
        : documents_(documents), editors_(std::move(editors)) {}

    /// Opens the dialog that has been asked for, if any, and draws the one that is open.
    void draw(AppState& app, Requests& requests);

private:
    Documents& documents_;
    std::vector<RulesEditor> editors_;
    files::Path folder_; ///< Where the last file was opened or saved.
    std::unique_ptr<Dialog> open_;
};

void draw_notices(AppState& app, Requests& requests);

} // namespace glassbox::gui
