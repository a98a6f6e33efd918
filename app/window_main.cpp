// The executable that has the window.
#include "cli/window.hpp"
#include "games.hpp"
#include "gui/frame/game_window.hpp"
#include "gui/frame/presenting.hpp"
#include "hosts/desktop/desktop_platform.hpp"
#include "hosts/desktop/main_loop.hpp"
#include "program.hpp"

namespace {

using namespace glassbox;

void start_with(cli::Opening& opening, gui::AppState& bench) {
    for (Record& game : opening.games) {
        Controller& controller = bench.games.controller(game.timeline->kind());
        controller.open(std::move(game));
    }
    if (opening.in_front != nullptr) bench.desk.show_game(*opening.in_front);
    bench.desk.set_revealed(opening.reveal);
    if (opening.lesson) gui::present(bench, *std::move(opening.lesson));
    if (opening.refusal) bench.notices.report(std::unexpected(*opening.refusal));
}

} // namespace

int main(int argc, char** argv) {
    desktop::DesktopPlatform system;
    const auto open_window = [&](cli::Opening opening) {
        return desktop::run_window(gui::with_windows(AllGames{}), system,
                                   [&](gui::AppState& bench) { start_with(opening, bench); });
    };
    return run_program(argc, argv, system, cli::window_command(Tutors(AllGames{}), open_window));
}
