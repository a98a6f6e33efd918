#include "cli/command_line.hpp"
#include "cli/mastermind/check.hpp"
#include "cli/mastermind/pairs.hpp"
#include "cli/mastermind/solve.hpp"
#include "cli/play.hpp"
#include "cli/replay.hpp"
#include "cli/roadster/simulate.hpp"
#include "cli/seeds.hpp"
#include "cli/stats.hpp"
#include "games.hpp"
#include "platform/desktop/desktop_platform.hpp"
#include "platform/desktop/stop_signal.hpp"
#include "platform/desktop/window_command.hpp"

#include <iostream>

int main(int argc, char** argv) try {
    using namespace glassbox::cli;
    glassbox::desktop::DesktopPlatform platform;
    const Terminal terminal{platform.streams(), platform};
    const std::vector<std::string> words(argv + 1, argv + argc);
    const glassbox::gui::GameEntries entries = glassbox::all_games();
    const glassbox::replay::GameList games = glassbox::gui::kinds_of(entries);
    const std::vector<Command> commands{play_command(games),  replay_command(games), stats_command(games),
                                        seeds_command(games), solve_command(),       simulate_command(),
                                        check_command(),      pairs_command()};

    const Exit status =
        run_command_line(words, glassbox::desktop::window_command(entries), commands, terminal);
    terminal.out.flush();
    if (status == Exit::Stopped) glassbox::desktop::obey_stop_signal();
    if (!terminal.out) return static_cast<int>(terminal.fail({"cannot write to standard output"}));
    return static_cast<int>(status);
} catch (const std::bad_alloc&) {
    std::cerr << "glassbox: there is not enough memory\n";
    return static_cast<int>(glassbox::cli::Exit::BadInput);
} catch (const std::exception& error) {
    std::cerr << "glassbox: " << error.what() << '\n';
    return static_cast<int>(glassbox::cli::Exit::BadInput);
}
