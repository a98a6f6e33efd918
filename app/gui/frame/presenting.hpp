// Stepping through a lesson.
#pragma once

#include "gui/frame/workbench.hpp"
#include "lessons/library.hpp"

namespace glassbox::gui {

void present(AppState& bench, lessons::Bookmark lesson);
void present(AppState& bench, const lessons::BuiltIn& lesson);
/// From a file's text or a link. One that is refused changes nothing.
bool open_lesson(AppState& bench, std::string_view bytes, std::string_view source);

/// Also begins the lesson, or takes it up again.
void go_to_step(AppState& bench, std::size_t index);
/// Shows the step's panels, and works out its question.
void set_the_scene(AppState& bench);

/// Shows a question's answer first.
void step_forward(AppState& bench);
/// Comes back to the lesson first.
void step_back(AppState& bench);
void show_answer(AppState& bench, std::optional<std::size_t> picked);

/// Whether the game is not where the step has put it.
[[nodiscard]] bool has_strayed(const AppState& bench);
/// Whether the step asks for a move, and one was made.
[[nodiscard]] bool has_made_move(const AppState& bench);
[[nodiscard]] bool awaits_answer(const AppState& bench);

/// What the step highlights; nothing outside a lesson.
[[nodiscard]] std::set<std::string> marks_on_show(const AppState& bench);

} // namespace glassbox::gui
