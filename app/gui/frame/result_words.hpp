#pragma once

#include "glassbox/game.hpp"

namespace glassbox::gui {

/// Records and the console say "quit". In the window, that word is for leaving the program.
[[nodiscard]] constexpr std::string_view word_for(Result result) {
    if (result == Result::Starman) return "Starman";
    return result == Result::Quit ? "gave up" : to_string(result);
}

} // namespace glassbox::gui
