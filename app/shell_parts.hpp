// What the games add to the interface. The desktop program and the web page share this list.
#pragma once

#include "games.hpp"
#include "gui/mastermind/checks/transcripts.hpp"
#include "gui/shell/shell.hpp"
#include "labs.hpp"

namespace glassbox {

inline Expected<marking::GradedProgram> grade_here(const marking::GradingRequest& request,
                                                   Progress& progress) {
    return marking::grade_source(request, all_labs(), progress);
}

template <class Games = AllGames>
[[nodiscard]] gui::ShellParts shell_parts(decltype(&grade_here) grade = grade_here) {
    return {Games{},
            {.labs = all_lab_sheets(), .grade = grade, .transcripts = gui::make_mastermind_checker()}};
}

} // namespace glassbox
