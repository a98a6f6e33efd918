#include "lessons/lesson.hpp"
#include "lessons/library.hpp"
#include "target.hpp"

#include <tuple>

void glassbox::fuzz::try_input(std::string_view bytes) {
    const Tutors tutors = testing::both_tutors();
    std::ignore = lessons::is_meant_as_lesson(bytes);
    const Expected<lessons::Bookmark> read = lessons::read_lesson_or_link(bytes, tutors);
    if (!read) return require_tidy(read.error());

    const std::string written = lessons::write_lesson(read->lesson);
    require(!has_control_character(text::replace_all(written, "\t", " ")) &&
            lessons::read_lesson(written, tutors) == read->lesson);
    for (const lessons::Step& step : read->lesson.steps)
        require(step.program || lessons::Scene(step, tutors).quiz(step.question).has_value());
}
