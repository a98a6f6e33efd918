// What surrounds every game's board: its heading, its buttons, a panel for text and controls, and the card
// that shows how the game ended.
#pragma once

#include "gui/widgets/paint.hpp"
#include "gui/window/game_window.hpp"

namespace glassbox::gui {

/// The places of a play window's two parts. They depend only on the window's size, so the board never moves
/// during a game.
struct PlayArea {
    Box board;
    Box panel; ///< Beside the board or under it, whichever leaves the board larger.
};

/// Draws the heading and the buttons, and shares out the rest of the window. `board_shape` is the board's
/// width over its height.
[[nodiscard]] PlayArea draw_play_frame(const AnyGameContext& context, std::string_view title,
                                       float board_shape);

/// Draws `contents` in `box`, which scrolls if they do not fit.
void draw_in(const char* id, Box box, const std::function<void()>& contents);

struct Prompt {
    std::string text;
    Colour colour = palette().muted;
};

/// Says how to play, or how to bring the keyboard here.
[[nodiscard]] Prompt how_to_play(const AnyGameContext& context, std::string by_keys, std::string by_touch);

/// What only the game itself can say about its end.
struct GameEnding {
    std::string title;
    std::string reason;
    Task<GameProgress>::Work find_par;      ///< Empty for a game that has no coach.
    std::function<void(Box)> paint_picture; ///< Shown where there is room.
};

/// The end of a game: what happened, how that compares, and what to do next.
class ResultCard {
public:
    void draw(const AnyGameContext& context, const GameEnding& ending);
    void press(Keystroke stroke, const AnyGameContext& context) const;

private:
    void draw_buttons(const AnyGameContext& context) const;
    void draw_scores(const AnyGameContext& context, const GameEnding& ending, float height) const;
    void copy(const AnyGameContext& context) const;

    Watcher<GameId> game_;
    Task<GameProgress> par_;
    Watcher<std::pair<GameId, int>> ending_;
    double shown_since_ = 0;
};

} // namespace glassbox::gui
