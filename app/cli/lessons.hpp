#pragma once

#include "cli/command.hpp"
#include "lessons/library.hpp"

namespace glassbox::cli {

[[nodiscard]] Command lessons_command();

/// Retells every step, with the answers that the engine works out.
void print_lesson(const lessons::Lesson& lesson, const Tutors& tutors, bool as_json, std::ostream& out);

} // namespace glassbox::cli
