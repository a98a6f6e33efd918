// The `key: text` notation of a lesson's file, however it was saved, mailed or pasted.
#pragma once

#include "game/tutor.hpp"
#include "lessons/lesson.hpp"

#include <set>
#include <string>

namespace glassbox::lessons {

/// Whether some line is a lesson's first, or enough lines look like a lesson's others.
[[nodiscard]] bool is_lesson_file(std::string_view decoded);

/// Reads a lesson, replays its games and checks each step. An error names its line.
[[nodiscard]] Expected<Lesson> read_lesson(std::string_view bytes, const Tutors& tutors);

[[nodiscard]] std::string write_lesson(const Lesson& lesson);

/// As in "a, b".
[[nodiscard]] std::string listed(const std::set<std::string>& items);

} // namespace glassbox::lessons
