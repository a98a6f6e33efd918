// The executable that has the window.
#include "cli/window.hpp"
#include "gui/model/sharing.hpp"
#include "hosts/desktop/main_loop.hpp"
#include "program.hpp"
#include "shell_parts.hpp"

namespace {

using namespace glassbox;

void start_with(cli::Opening& opening, gui::Shell& shell) {
    gui::AppState& app = shell.app();
    for (Record& record : opening.games) gui::show_record(app, std::move(record));
    if (opening.lesson) {
        shell.documents().lesson.present(app, *std::move(opening.lesson));
    } else if (opening.program) {
        gui::open_program(app, {*opening.program}, opening.start);
    } else if (opening.hand_ins) {
        shell.documents().open_file(app, *opening.hand_ins);
    } else if (!opening.saved_run.empty()) {
        gui::open_saved_run(app, opening.saved_run, "this run");
    } else {
        if (opening.in_front != nullptr) app.workspace().show_game(*opening.in_front);
        app.workspace().set_revealed(opening.reveal);
    }

    if (opening.refusal) app.notices.report(std::unexpected(*opening.refusal));
}

} // namespace

int main(int argc, char** argv) {
    desktop::DesktopPlatform system;
    const auto open_window = [&](cli::Opening opening) {
        const Expected<void> ran = desktop::run_window(
            shell_parts(), system, [&](gui::Shell& shell) { start_with(opening, shell); });
        if (!ran)
            platform::show_failure(text::sentence(ran.error().message) +
                                   "\n\nInstall the graphics driver, or try Glassbox's web page.");
        return ran;
    };
    return run_program(argc, argv, system, cli::window_command(Tutors(AllGames{}), open_window));
}
