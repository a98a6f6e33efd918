#include "gui/mastermind/windows.hpp"

#include "gui/look/widgets.hpp"
#include "gui/mastermind/pegs.hpp"

namespace glassbox::gui {
namespace {

void show_an_example() {
    section("An example");
    explain_clue({1, 2, 3, 4}, {1, 1, 2, 2});
}

} // namespace

template <>
GameWindows windows_of<mastermind::Game>() {
    const replay::GameKind* const game = &replay::kind_of<mastermind::Game>();
    const Draft draft = std::make_shared<mastermind::Code>();
    std::vector<WindowEntry> windows;
    windows.push_back({{"mastermind", "Mastermind", Role::Play, game}, make_mastermind_window(draft)});
    windows.push_back({{"code", "Code", Role::Secret, game}, make_code_window()});
    windows.push_back(
        {{"mastermind-coach", "Mastermind coach", Role::Coach, game}, make_mastermind_coach_window(draft)});
    windows.push_back({{"strategies", "Strategies"}, make_strategies_window()});
    windows.push_back({{"checker", "Checker", Role::Reader}, make_checker_window()});
    return {.windows = std::move(windows), .illustrate_help = show_an_example};
}

} // namespace glassbox::gui
