#include "gui/shell/help_window.hpp"

#include "gui/widgets/widgets.hpp"

namespace glassbox::gui {
namespace {

void point(std::string_view text) {
    ImGui::Bullet();
    paragraph(text);
}

void game_page(const HelpPage& page) {
    heading(page.kind->title, 1.3F);
    paragraph(page.kind->help.summary);
    for (const std::string_view text : page.kind->help.points) point(text);
    if (page.illustrate != nullptr) page.illustrate();
    section("Levels");
    for (const Level& level : page.kind->levels) point(text::format("{}: {}", level.title, level.summary));
    point("Par is the number of turns that the coach needs on the same game.");
    point("Your best and your streak count unaided wins on one level.");
}

void keys_page(const GameList& games, const Actions& actions, const platform::Host& host) {
    if (!begin_table("keys", {{"Key"}, {"What it does", "", true}})) return;
    const auto row = [](std::string_view keys, std::string_view effect) {
        ImGui::TableNextRow();
        cell(keys, palette().accent);
        cell(effect);
    };
    for (const GameKind* kind : games)
        row(kind->help.keys, text::format("{}: {}", kind->title, kind->help.keys_effect));
    row("Enter", "Play again, once a game is over");
    row("Page Up, Page Down", "Step back and forward, in a game or a lesson");
    row("Tab, arrows, Space", "In other windows: choose and press");
    row("F10", "Open the menus");
    row("Escape", "Close Help");
    for (const Action& action : actions)
        if (!action.shortcuts.empty()) row(key_name(action.shortcuts.front(), host), action.label);
    ImGui::EndTable();
}

void windows_page(const platform::Host& host) {
    point(text::format(
        "Keys go to the window with the bright tab and frame. Click a window, or press {}, to move there.",
        key_name(ImGuiKey_F6, host)));
    point("F2 reveals the code and the room. It never changes a game, but marks it assisted.");
    point("The same seed always gives the same game. Type one in the Seed window.");
    point("Drag a tab to a side of another pane, or into its tabs. Let go anywhere else, or hold Shift, and "
          "it floats.");
    point("Drag the gaps between panes to resize them. Double-click a tab to maximise its pane.");
    point("A right click on a tab opens the Window menu, which does all this by keyboard too.");
    point("The View menu brings back a closed window, and has layouts for playing, teaching and debugging. "
          "Each keeps your changes, and you can save your own by name.");
    point(text::format("{} copies the game so far as one line, {} copies a link to it, and {} opens either.",
                       key_name(ImGuiMod_Ctrl | ImGuiKey_C, host), key_name(ImGuiMod_Ctrl | ImGuiKey_L, host),
                       key_name(ImGuiMod_Ctrl | ImGuiKey_V, host)));
    point("The Lessons menu has lessons to follow, and lets you write your own. Statistics can show a "
          "class's results.");
    point("On a small screen there is one window at a time, and the list at the top switches between them.");
}

class HelpWindow final : public Window {
public:
    HelpWindow(std::vector<HelpPage> game_pages, const Actions& actions)
        : game_pages_(std::move(game_pages)), actions_(actions) {}

private:
    void draw(const AppState& bench, Requests& /*requests*/) override {
        constexpr std::array<std::string_view, 3> names{"Rules", "Keys", "Windows"};
        if (rules_shown_.changed(bench.desk.times_rules_shown())) page_ = 0;
        segments(names, page_);
        // Each page keeps its own scroll position.
        const std::size_t game = index_of(bench.games.kinds(), bench.desk.active_game());
        if (ImGui::BeginChild(text::format("page {} {}", page_, game).c_str(), {},
                              ImGuiChildFlags_NavFlattened)) {
            if (page_ == 0) {
                game_page(game_pages_[game]);
            } else if (page_ == 1) {
                keys_page(bench.games.kinds(), actions_, bench.platform.host());
            } else {
                windows_page(bench.platform.host());
            }
        }
        ImGui::EndChild();
    }

    std::vector<HelpPage> game_pages_;
    const Actions& actions_;
    std::size_t page_ = 0;
    Watcher<int> rules_shown_;
};

} // namespace

std::unique_ptr<Window> make_help_window(std::vector<HelpPage> game_pages, const Actions& actions) {
    return std::make_unique<HelpWindow>(std::move(game_pages), actions);
}

} // namespace glassbox::gui
