// Gives a screen reader what no widget can: the board in the console's words, a box for moves, and the menus.
#pragma once

#include "gui/shell/actions.hpp"
#include "gui/widgets/accessibility.hpp"
#include "gui/window/window.hpp"

namespace glassbox::gui {

class Announcer {
public:
    /// Null except in a browser.
    [[nodiscard]] accessibility::Tree* tree(const AppState& app) {
        return app.platform.host().is_browser() ? &tree_ : nullptr;
    }

    /// Says what has happened to the active game. Call it after each move, as a frame may have several.
    void follow(AppState& app);
    void add_move_box(const AppState& app, Requests& requests);
    static void add_menus(const Actions& actions, const AppState& app, Requests& requests);

private:
    struct Told {
        const GameKind* kind = nullptr;
        GameId id = 0;
        Position cursor = 0;
        Revision revision = 0;
        bool is_revealed = false;

        bool operator==(const Told&) const = default;
    };

    void narrate(AppState& app, const std::function<void(Narrator&)>& tell);
    void answer(AppState& app, std::string_view typed);

    accessibility::Tree tree_;
    Told told_;
    std::string typed_;
};

} // namespace glassbox::gui
