// What the games add to the interface. The desktop program and the web page share this list.
#pragma once

#include "games.hpp"
#include "gui/mastermind/checks/transcripts.hpp"
#include "gui/shell/shell.hpp"
#include "labs.hpp"

namespace glassbox {

template <class Games = AllGames>
[[nodiscard]] gui::ShellParts shell_parts(decltype(gui::CheckerParts::grade) grade = marking::grade_source) {
    return {Games{}, {.labs = all_labs(), .grade = grade, .transcripts = gui::make_mastermind_checker()}};
}

} // namespace glassbox
