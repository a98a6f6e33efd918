// Writing a lesson. Whatever is done here, the draft stays one that can be saved and read again.
#pragma once

#include "gui/frame/presenting.hpp"

namespace glassbox::gui {

/// Goes on with the draft, or starts one at the active game.
void write_lesson(AppState& bench);
void write_new_lesson(AppState& bench);
/// Makes the lesson on show the draft.
void edit_lesson(AppState& bench);
/// Gives up the unsaved draft for the one that waits.
void take_next_draft(AppState& bench);
void present_draft(AppState& bench);

void set_title(AppState& bench, std::string title);
/// Replaces the step on show, unless its question cannot be asked there.
void change_step(AppState& bench, lessons::Step step);
/// After the step on show, at the active game's cursor and with the panels that are open.
void add_step(AppState& bench);
void move_step_to_cursor(AppState& bench);
void swap_step_with(AppState& bench, std::size_t other);
void delete_step(AppState& bench);
void restore_deleted_step(AppState& bench);

// These two are about the lesson on show, be it the draft or not.
void save_lesson(AppState& bench);
void copy_lesson_link(AppState& bench);

} // namespace glassbox::gui
