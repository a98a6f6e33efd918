// Writing a lesson. Whatever is done here, the draft stays one that can be saved and read again.
#pragma once

#include "gui/frame/presenting.hpp"

namespace glassbox::gui {

/// Goes on with the draft, or starts one at the active game.
void write_lesson(Workbench& bench);
void write_new_lesson(Workbench& bench);
/// Makes the lesson on show the draft.
void edit_lesson(Workbench& bench);
/// Gives up the unsaved draft for the one that waits.
void take_next_draft(Workbench& bench);
void present_draft(Workbench& bench);

void set_title(Workbench& bench, std::string title);
/// Replaces the step on show, unless its question cannot be asked there.
void change_step(Workbench& bench, lessons::Step step);
/// After the step on show, at the active game's cursor and with the panels that are open.
void add_step(Workbench& bench);
void move_step_to_cursor(Workbench& bench);
void swap_step_with(Workbench& bench, std::size_t other);
void delete_step(Workbench& bench);
void restore_deleted_step(Workbench& bench);

// These two are about the lesson on show, be it the draft or not.
void save_lesson(Workbench& bench);
void copy_lesson_link(Workbench& bench);

} // namespace glassbox::gui
