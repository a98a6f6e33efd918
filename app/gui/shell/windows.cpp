// The one list of windows. A new window needs a line here, and nothing else.
#include "gui/mastermind/windows.hpp"
#include "gui/panels/statistics_window.hpp"
#include "gui/panels/windows.hpp"
#include "gui/roadster/windows.hpp"
#include "gui/shell/help_window.hpp"

namespace glassbox::gui {

std::vector<WindowEntry> make_windows() {
    const replay::GameKind* const mastermind = &mastermind::Game::kind;
    const replay::GameKind* const roadster = &roadster::Game::kind;
    const auto draft = std::make_shared<mastermind::Code>();
    const auto overlay = std::make_shared<Overlay>();
    std::vector<std::unique_ptr<SeedTools>> seed_tools;
    seed_tools.push_back(make_mastermind_seed_tools());
    seed_tools.push_back(make_roadster_seed_tools());

    std::vector<WindowEntry> windows;
    const auto add = [&](WindowInfo info, std::unique_ptr<Window> window) {
        windows.push_back({std::move(info), std::move(window)});
    };
    add({"mastermind", "Mastermind", Role::Play, mastermind}, make_mastermind_window(draft));
    add({"roadster", "Roadster", Role::Play, roadster}, make_roadster_window(overlay));
    add({"code", "Code", Role::Secret, mastermind}, make_code_window());
    add({"room", "Room", Role::Secret, roadster}, make_room_window());
    add({"seed", "Seed"}, make_seed_window(std::move(seed_tools)));
    add({"timeline", "Timeline"}, make_timeline_window());
    add({"state", "State"}, make_state_window());
    add({"dice", "Dice"}, make_dice_window());
    add({"mastermind-coach", "Mastermind coach", Role::Coach, mastermind},
        make_mastermind_coach_window(draft));
    add({"roadster-coach", "Roadster coach", Role::Coach, roadster}, make_roadster_coach_window(overlay));
    add({"strategies", "Strategies"}, make_strategies_window());
    add({"simulation", "Simulation"}, make_simulation_window());
    add({"checker", "Checker"}, make_checker_window());
    add({"statistics", "Statistics"}, make_statistics_window());
    add({"help", "Help"}, make_help_window());
    return windows;
}

} // namespace glassbox::gui
