// What surrounds every game's board: its heading, its buttons, and a panel for words and controls.
#pragma once

#include "gui/frame/game_window.hpp"
#include "gui/widgets/paint.hpp"

namespace glassbox::gui {

/// It depends on the window's size alone, so nothing that happens in a game can move the board.
struct Stage {
    Box board;
    Box panel; ///< Beside the board or under it, whichever leaves the board larger.
};

/// Draws the heading and the buttons, and shares out the rest of the window. `board_shape` is the board's
/// width over its height.
[[nodiscard]] Stage draw_play_frame(const AnyGameContext& context, std::string_view title, float board_shape);

/// Draws `contents` in `box`, which scrolls if they do not fit.
void draw_in(const char* id, Box box, const std::function<void()>& contents);

struct Prompt {
    std::string text;
    Colour colour = palette().muted;
};

/// How to play, or how to bring the keyboard here.
[[nodiscard]] Prompt how_to_play(const AnyGameContext& context, std::string by_keys, std::string by_touch);

} // namespace glassbox::gui
