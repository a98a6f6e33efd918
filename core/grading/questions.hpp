// Getting past what a program asks before its game: a name, a menu, "press Enter".
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace glassbox::grading {

/// The last line of a screen that has words or numbers, in lower case.
[[nodiscard]] std::string question_on(std::string_view screen);

/// What somebody who wants to play would answer. Empty when the screen asks none of the usual questions.
[[nodiscard]] std::optional<std::string> usual_answer(std::string_view screen);

/// Yes or no, in the words that the screen offers: "y", "Y", "yes" or a number.
[[nodiscard]] std::string agree(std::string_view screen, bool yes);

} // namespace glassbox::grading
