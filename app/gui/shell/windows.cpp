// The windows that serve every game, in among those that the games bring.
#include "gui/shell/windows.hpp"

#include "gui/panels/windows.hpp"
#include "gui/shell/help_window.hpp"

#include <algorithm>

namespace glassbox::gui {

std::vector<WindowEntry> make_windows(const GameEntries& games, const Actions& actions) {
    std::vector<WindowEntry> windows;
    std::vector<HelpPage> pages;
    for (const GameEntry& game : games) {
        GameWindows own = game.make_windows();
        std::ranges::move(own.windows, std::back_inserter(windows));
        pages.push_back({.kind = game.kind, .illustrate = own.illustrate_help});
    }
    windows.push_back({{"seed", "Seed", Role::Panel}, make_seed_window()});
    windows.push_back({{"timeline", "Timeline", Role::Panel}, make_timeline_window()});
    windows.push_back({{"state", "State", Role::Panel}, make_state_window()});
    windows.push_back({{"dice", "Dice", Role::Panel}, make_dice_window()});
    windows.push_back({{"statistics", "Statistics"}, make_statistics_window()});
    windows.push_back({{"help", "Help"}, make_help_window(std::move(pages), actions)});
    std::ranges::stable_sort(windows, {}, [](const WindowEntry& entry) { return entry.info.role; });
    return windows;
}

} // namespace glassbox::gui
