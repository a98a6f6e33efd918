// A window that looks into the active game, whichever that is.
#pragma once

#include "gui/widgets/widgets.hpp"
#include "gui/window/shortcuts.hpp"
#include "gui/window/window.hpp"

namespace glassbox::gui {

/// All that a panel may read.
struct PanelContext {
    const Controller& game;
    const Timeline& timeline;
    const Playback& playback;
    bool revealed = false;
    std::set<std::string> marks; ///< What a lesson highlights.
    int lesson_visit = 0;        ///< Changes whenever a lesson's step begins.
    Requests& requests;
    const Debugger* debugger = nullptr; ///< Set while the game is the student's own program.

    /// Draws a note and a Reveal button in place of hidden state.
    void offer_reveal(std::string_view what_is_hidden) const {
        note(what_is_hidden);
        if (button(with_key("Reveal", ImGuiKey_F2, requests.host()).c_str()))
            requests.ask([](AppState& app) { app.workspace().set_revealed(true); });
    }
};

class Panel : public Window {
protected:
    using Window::Window;

    virtual void draw(const PanelContext& context) = 0;

private:
    void draw(const AppState& app, Requests& requests) final {
        draw({app.game(), app.timeline(), app.playback, app.workspace().revealed(), app.marks(),
              app.cues.visit, requests, app.in_program() ? &app.debugger : nullptr});
    }
};

} // namespace glassbox::gui
