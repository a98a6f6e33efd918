// What the games add to the interface. The desktop program and the web page share this list.
#pragma once

#include "games.hpp"
#include "gui/mastermind/checks/transcripts.hpp"
#include "gui/shell/shell.hpp"
#include "mastermind/checks/lab.hpp"
#include "roadster/checks/lab.hpp"

namespace glassbox {

template <class Games = AllGames>
[[nodiscard]] gui::ShellParts shell_parts() {
    return {Games{},
            {.games = {{&mastermind::checks::lab()},
                       {&roadster::checks::lab(), {"roadster", "starman", "tesla", "warmer"}}},
             .transcripts = gui::make_mastermind_checker()}};
}

} // namespace glassbox
