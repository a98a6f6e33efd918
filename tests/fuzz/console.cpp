#include "cli/console/front_end.hpp"
#include "target.hpp"

#include <sstream>

void glassbox::fuzz::try_input(std::string_view bytes) {
    for (const replay::GameKind* kind : replay::game_kinds()) {
        std::istringstream in{std::string(bytes)};
        std::ostringstream out;
        const cli::Terminal terminal{.in = in, .out = out, .err = out};
        console::Dialogue dialogue(terminal);
        replay::Controller controller(kind->start(2930, {}).value(), [](const replay::Timeline&, bool) {});
        console::front_end_of(*kind).play(dialogue, controller, console::Reveal::Off, [] {});

        require(controller.timeline().standing().is_over());
        require(!has_control_character(out.view()));
        require(replay::read_record(controller.record()).has_value());
    }
}
