// The executable that people type. It needs no OpenGL, and leaves the window to the other one.
#include "cli/window.hpp"
#include "games.hpp"
#include "program.hpp"

int main(int argc, char** argv) {
    using namespace glassbox;
    platform::System system;
    // With no display it still reads the arguments, because a mistake in them is the more useful news.
    cli::Command window = cli::window_command(Tutors(AllGames{}), [](const cli::Opening& /*opening*/) {
        return Expected<void>(refuse("there is no display"));
    });
    if (platform::has_display())
        window.run = [argv](const cli::Arguments& /*arguments*/, const cli::Terminal& terminal) {
            const Expected<int> status = platform::run_window_program(argv);
            return status ? static_cast<cli::Exit>(*status) : terminal.fail(status.error());
        };
    return run_program(argc, argv, system, window);
}
