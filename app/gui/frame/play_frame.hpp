// What surrounds every game's board: its heading and its buttons.
#pragma once

#include "gui/frame/game_window.hpp"
#include "gui/look/paint.hpp"

namespace glassbox::gui {

/// In a low, wide window, such as a phone on its side, the board takes the whole height. While this lives,
/// all else goes beside it.
class SideBySide {
public:
    SideBySide();
    SideBySide(const SideBySide&) = delete;
    SideBySide& operator=(const SideBySide&) = delete;
    ~SideBySide();

    /// Empty in any other window.
    [[nodiscard]] const std::optional<Box>& board() const { return board_; }

private:
    std::optional<Box> board_;
};

struct PlayHeader {
    std::string title;
    bool is_over = false;
    replay::Position cursor = 0;
    replay::Position last = 0;
};

void draw_play_header(const AnyGameContext& context, const PlayHeader& header);

/// Says how to play, or how to bring the keyboard here.
void draw_how_to_play(const AnyGameContext& context, std::string_view by_keys, std::string_view by_touch);

void play_again_button(const AnyGameContext& context);

} // namespace glassbox::gui
