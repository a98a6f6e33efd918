#include "gui/frame/workbench.hpp"

namespace glassbox::gui {

AppState::AppState(platform::Platform& system, Tutors each_game, std::vector<WindowInfo> windows)
    : platform(system), tutors(std::move(each_game)),
      games(tutors.kinds(), system.folders().data,
            [this](const std::string& warning) { notices.warn_not_kept(warning); }),
      desk(std::move(windows), *tutors.kinds().front()) {}

void AppState::set_presenting(bool presenting) {
    if (desk.presenting() == presenting) return;
    playback.stop();
    desk.set_presenting(presenting);
    games.lend(presenting);
}

void AppState::restore_invariants() {
    if (!desk.is_shown("lesson")) set_presenting(false);
    desk.repair_focus();
    for (const WindowInfo& info : desk.windows()) {
        const bool helps = (info.role == Role::Secret && desk.revealed()) ||
                           (info.role == Role::Coach && desk.is_shown(info.key));
        if (helps) (info.game != nullptr ? games.controller(*info.game) : active()).mark_assisted();
    }
}

} // namespace glassbox::gui
