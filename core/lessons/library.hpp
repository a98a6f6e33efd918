// Where a lesson comes from: the built-in ones, a file, or a link.
#pragma once

#include "lessons/file.hpp"

#include <string_view>

namespace glassbox::lessons {

/// The files of built_in/, which the build embeds in the program.
namespace assets {
[[nodiscard]] std::string_view tour_lesson();
[[nodiscard]] std::string_view repeats_lesson();
[[nodiscard]] std::string_view seeds_lesson();
[[nodiscard]] std::string_view rand_lesson();
[[nodiscard]] std::string_view clues_lesson();
[[nodiscard]] std::string_view halving_lesson();
[[nodiscard]] std::string_view debugging_lesson();
[[nodiscard]] std::string_view srand_lesson();
[[nodiscard]] std::string_view hint_lesson();
[[nodiscard]] std::string_view recorded_runs();
} // namespace assets

struct BuiltIn {
    std::string_view name; ///< Links hold it, so it never changes.
    std::string_view text;

    [[nodiscard]] std::string title() const;
};

/// The tour comes first.
[[nodiscard]] std::span<const BuiltIn> built_in();
[[nodiscard]] Expected<const BuiltIn*> find_built_in(std::string_view name);

/// Whether text is a lesson or holds a link to one, even a damaged one.
[[nodiscard]] bool is_meant_as_lesson(std::string_view bytes);

/// A lesson, and the step at which to open it.
struct Bookmark {
    Lesson lesson;
    std::size_t step = 0;
};

/// Reads a lesson's file, or text that holds a link to a lesson.
[[nodiscard]] Expected<Bookmark> read_lesson_or_link(std::string_view bytes, const Tutors& tutors);

/// What follows a link's '#': a built-in lesson's name, or else the lesson, packed. A link is for the
/// class, so it holds no comments.
[[nodiscard]] std::string write_fragment(Lesson lesson, const Tutors& tutors);

} // namespace glassbox::lessons
