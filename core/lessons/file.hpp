// The `key: text` notation of a lesson's file, however it was saved, mailed or pasted.
#pragma once

#include "game/tutor.hpp"
#include "glassbox/game.hpp"
#include "lessons/lesson.hpp"

#include <vector>

namespace glassbox::lessons {

enum class Key {
    Lesson,
    Title,
    Record,
    Step,
    Show,
    Mark,
    Note,
    Ask,
    Choice,
    Answer,
    Field,
    Predict,
    Move,
    Why
};

[[nodiscard]] std::string_view to_string(Key key);

struct Entry {
    Key key = Key::Lesson;
    std::string value; ///< With the lines that continue it.
    int line = 0;
};

/// Whether some line is a lesson's first, or enough look like its others.
[[nodiscard]] bool has_entries(std::string_view decoded);

/// From the line `lesson:` on.
[[nodiscard]] Expected<std::vector<Entry>> read_entries(std::string_view decoded);

/// Wrapped, in a way that reads the same even if the indentation is lost.
[[nodiscard]] std::string write_entry(Key key, std::string_view value);

/// Reads a lesson in any encoding, replays its games and checks each step. An error names its line.
[[nodiscard]] Expected<Lesson> read_lesson(std::string_view bytes, const Tutors& tutors);

[[nodiscard]] std::string write_lesson(const Lesson& lesson);

/// Typed text as a lesson keeps it: on one line, with nothing that could act on a terminal.
[[nodiscard]] std::string as_prose(std::string_view typed);

/// As in "a, b".
[[nodiscard]] std::string listed(const std::set<std::string>& items);

} // namespace glassbox::lessons
