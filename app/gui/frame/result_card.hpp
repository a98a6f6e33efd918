#pragma once

#include "gui/frame/game_window.hpp"
#include "gui/frame/task.hpp"

namespace glassbox::gui {

/// What only the game itself can say about its end.
struct Outcome {
    std::string title;
    std::string reason;
    Task<GameProgress>::Work find_par;
    std::function<void(Box)> paint_picture; ///< Shown where there is room.
};

/// The end of a game: what happened, how that compares, and what to do next.
class ResultCard {
public:
    void draw(const AnyGameContext& context, const Outcome& outcome);
    void press(Keystroke stroke, const AnyGameContext& context) const;

private:
    void draw_buttons(const AnyGameContext& context) const;
    void draw_scores(const AnyGameContext& context, float height) const;
    void copy(const AnyGameContext& context) const;

    Watcher<GameId> game_;
    Task<GameProgress> par_;
};

} // namespace glassbox::gui
