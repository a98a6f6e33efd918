// The windows that serve every game, in among those that the games bring.
#include "gui/shell/windows.hpp"

#include "gui/lesson/lesson_window.hpp"
#include "gui/panels/windows.hpp"
#include "gui/shell/help_window.hpp"

#include <algorithm>

namespace glassbox::gui {
namespace {

/// One window that shows whichever part is the active game's.
class FollowingWindow final : public Window {
public:
    /// One part for each game, in their order.
    explicit FollowingWindow(std::vector<std::unique_ptr<Window>> parts) : parts_(std::move(parts)) {}

    void draw(const AppState& bench, Requests& requests) override {
        parts_.at(index_of(bench.games.kinds(), bench.desk.active_game()))->draw(bench, requests);
    }
    void work_unseen(const AppState& bench, Requests& requests) override {
        parts_.at(index_of(bench.games.kinds(), bench.desk.active_game()))->work_unseen(bench, requests);
    }

private:
    std::vector<std::unique_ptr<Window>> parts_;
};

} // namespace

std::vector<WindowEntry> make_windows(const GameEntries& games, const Actions& actions) {
    std::vector<WindowEntry> windows;
    std::vector<HelpPage> pages;
    std::vector<std::unique_ptr<Window>> coaches;
    std::vector<std::unique_ptr<Window>> strategies;
    for (const GameEntry& game : games) {
        GameWindows own = game.make_windows();
        std::ranges::move(own.windows, std::back_inserter(windows));
        coaches.push_back(std::move(own.coach));
        strategies.push_back(std::move(own.strategies));
        pages.push_back({.kind = game.kind, .illustrate = own.illustrate_help});
    }
    windows.push_back({{"seed", "Seed", Role::Panel}, make_seed_window()});
    windows.push_back({{"timeline", "Timeline", Role::Panel}, make_timeline_window()});
    windows.push_back({{"state", "State", Role::Panel}, make_state_window()});
    windows.push_back({{"dice", "Dice", Role::Panel}, make_dice_window()});
    windows.push_back(
        {{"coach", "Coach", Role::Coach}, std::make_unique<FollowingWindow>(std::move(coaches))});
    windows.push_back(
        {{"strategies", "Strategies"}, std::make_unique<FollowingWindow>(std::move(strategies))});
    windows.push_back({{"statistics", "Statistics"}, make_statistics_window()});
    windows.push_back({{"help", "Help"}, make_help_window(std::move(pages), actions)});
    windows.push_back({{"lesson", "Lesson", Role::Lesson}, make_lesson_window()});
    std::ranges::stable_sort(windows, {}, [](const WindowEntry& entry) { return entry.info.role; });
    return windows;
}

} // namespace glassbox::gui
