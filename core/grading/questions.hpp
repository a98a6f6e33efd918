// Getting past what a program asks around its game: a name, a menu, "press Enter", "play again?".
#pragma once

#include "support/text/words.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::grading {

/// The last line of a screen that has words or numbers, in lower case.
[[nodiscard]] std::string question_on(std::string_view screen);

/// The key that the screen's last lines offer for one of these lower-case words: the 1 of "1. Play", the 0
/// of "enter 0 to exit" or the q of "Quit (q)".
[[nodiscard]] std::optional<std::string> key_for(std::string_view screen, text::Phrases wanted);

/// What somebody who wants to play would answer. Empty when the screen asks none of the usual questions.
[[nodiscard]] std::optional<std::string> usual_answer(std::string_view screen);

/// Yes or no, in the words that the screen offers: "y", "Y", "yes" or a key. Where it offers to play or to
/// quit instead, yes is to play.
[[nodiscard]] std::string agree(std::string_view screen, bool yes);

/// Reads a list such as "1,4,y". An empty answer is a press of Enter.
[[nodiscard]] std::vector<std::string> answers_in(std::string_view list);

} // namespace glassbox::grading
