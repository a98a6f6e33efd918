// Stepping through a lesson.
#pragma once

#include "gui/frame/workbench.hpp"
#include "lessons/library.hpp"

namespace glassbox::gui {

void present(Workbench& bench, lessons::Bookmark lesson);
void present(Workbench& bench, const lessons::BuiltIn& lesson);
/// From a file's text or a link. One that is refused changes nothing.
bool open_lesson(Workbench& bench, std::string_view bytes, std::string_view source);

/// Also begins the lesson, or takes it up again.
void go_to_step(Workbench& bench, std::size_t index);
/// Shows the step's panels, and works out its question.
void set_the_scene(Workbench& bench);

/// Shows a question's answer first.
void step_forward(Workbench& bench);
/// Comes back to the lesson first.
void step_back(Workbench& bench);
void show_answer(Workbench& bench, std::optional<std::size_t> picked);

/// Whether the game is not where the step has put it.
[[nodiscard]] bool has_strayed(const Workbench& bench);
/// Whether the step asks for a move, and one was made.
[[nodiscard]] bool has_made_move(const Workbench& bench);
[[nodiscard]] bool awaits_answer(const Workbench& bench);

/// What the step highlights; nothing outside a lesson.
[[nodiscard]] std::set<std::string> marks_on_show(const Workbench& bench);

} // namespace glassbox::gui
