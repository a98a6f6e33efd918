#include "program.hpp"

#include "cli/commands.hpp"
#include "cli/grade/grade.hpp"
#include "games.hpp"
#include "labs.hpp"

#include <iostream>

namespace glassbox {

int run_program(int argc, char** argv, platform::System& system, const cli::Command& window) try {
    using namespace cli;
    const Terminal terminal{system.streams(), system};
    const std::vector<std::string> words(argv + 1, argv + argc);
    const GameList games = AllGames::kinds();
    const Tutors tutors(AllGames{});
    const Labs labs = all_labs();
    const std::vector<Command> commands{play_command(games),   replay_command(games, tutors),
                                        stats_command(games),  lessons_command(),
                                        class_command(tutors), seeds_command(games),
                                        solve_command(),       simulate_command(),
                                        check_command(),       pairs_command(),
                                        grade_command(labs),   assignment_command(labs),
                                        trace_command()};

    const Exit status = run_command_line(words, window, commands, terminal);
    terminal.out.flush();
    if (status == Exit::Stopped) platform::obey_stop_request();
    if (!terminal.out) return static_cast<int>(terminal.fail({"cannot write to standard output"}));
    return static_cast<int>(status);
} catch (const std::bad_alloc&) {
    std::cerr << "glassbox: there is not enough memory\n";
    return static_cast<int>(cli::Exit::BadInput);
} catch (const std::exception& error) {
    std::cerr << "glassbox: " << error.what() << '\n';
    return static_cast<int>(cli::Exit::BadInput);
}

} // namespace glassbox
