// What surrounds every game's board: its heading, its buttons and its rules dialog.
#pragma once

#include "gui/frame/game_window.hpp"

namespace glassbox::gui {

struct PlayHeader {
    std::string title;
    const char* quit_label = "";
    bool is_over = false;
    replay::Position cursor = 0;
    replay::Position last = 0;
};

/// Says whether the rules dialog is wanted.
[[nodiscard]] bool draw_play_header(const AnyGameContext& context, const PlayHeader& header);

/// Says whether this game has the keyboard, and how to use it or get it.
void draw_keyboard_hint(const AnyGameContext& context, std::string_view keys);

void play_again_button(const AnyGameContext& context);

/// `edit` draws the fields and gives the rules as they stand. A game with moves gives way to the next seed.
void rules_dialog(const AnyGameContext& context, bool open, bool has_moves,
                  const std::function<text::Pairs()>& edit);

} // namespace glassbox::gui
