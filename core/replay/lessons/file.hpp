#pragma once

#include "replay/lessons/lesson.hpp"
#include "replay/tutor.hpp"

namespace glassbox::lessons {

/// Reads a lesson in any encoding, replays its games and checks each step. An error names its line.
[[nodiscard]] Expected<Lesson> read_lesson(std::string_view bytes, const replay::Tutors& tutors);

[[nodiscard]] std::string write_lesson(const Lesson& lesson);

/// Typed text as a lesson keeps it: on one line, with nothing that could act on a terminal.
[[nodiscard]] std::string as_prose(std::string_view typed);

/// As in "a, b".
[[nodiscard]] std::string listed(const std::set<std::string>& items);

} // namespace glassbox::lessons
