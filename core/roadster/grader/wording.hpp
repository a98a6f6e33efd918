// What the English on a program's screen means. Stories and legends use the same words as events do, so
// these read only the news: the lines that were not on the screen when the game began.
#pragma once

#include "glassbox/roadster/engine.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace glassbox::roadster::grader {

/// The lines of `screen` that `earlier` lacks, in lower case.
[[nodiscard]] std::string news_in(std::string_view screen, std::string_view earlier);

/// In lower case, and the same whatever the counters show.
[[nodiscard]] std::string without_numbers(std::string_view screen);

[[nodiscard]] std::optional<Hint> hint_in(std::string_view news);

/// `Won`, `Starman`, or `Playing` when it says neither. Only the end of a game makes this more than a guess.
[[nodiscard]] Result result_in(std::string_view news);

[[nodiscard]] bool asks_for_move(std::string_view screen);
[[nodiscard]] bool offers_another_game(std::string_view news);
[[nodiscard]] bool refuses_key(std::string_view news);

} // namespace glassbox::roadster::grader
