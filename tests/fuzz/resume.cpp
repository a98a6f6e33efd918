#include "history/resume.hpp"

#include "helpers/recorded_game.hpp"
#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    for (const GameKind* kind : testing::both_games()) {
        Expected<OpenGame> paused = parse_paused(bytes, *kind);
        if (!paused) {
            require_tidy(paused.error());
            continue;
        }
        Controller controller(kind->start(0, {}).value());
        controller.resume(*std::move(paused));
        if (!controller.timeline().replaced_lines().empty()) require(controller.bring_back(0).has_value());
        require(parse_paused(write_paused(controller.game()), *kind).has_value());
    }
}
