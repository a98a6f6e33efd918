// Coach, Strategies and Help: the windows in which each game has a page of its own.
#include "gui/panels/windows.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/shortcuts.hpp"
#include "gui/window/watcher.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

/// Shows the active game's page.
class PagedWindow final : public Window {
public:
    PagedWindow(WindowInfo info, Windows pages, std::string_view missing)
        : Window(std::move(info)), pages_(std::move(pages)), missing_(missing) {}

private:
    void draw(const AppState& app, Requests& requests) override {
        if (Window* page = active_page(app)) return page->draw(app, requests);
        note(text::format("{} has no {}.", app.workspace().active_game().title, missing_));
    }

    void work_unseen(const AppState& app, Requests& requests) override {
        if (Window* page = active_page(app)) page->work_unseen(app, requests);
    }

    [[nodiscard]] Window* active_page(const AppState& app) const {
        return pages_.at(index_of(app.games, app.workspace().active_game())).get();
    }

    Windows pages_;
    std::string_view missing_; ///< What a game with no page lacks, as in "coach".
};

void point(std::string_view text) {
    ImGui::Bullet();
    paragraph(text);
}

void rules_page(const Timeline& game, void (*illustrate)(), const platform::Host& host) {
    const GameKind& kind = game.kind();
    const Level& own = game.level();
    heading(kind.title, 1.3F);
    paragraph(kind.help.summary);
    paragraph(text::format("This game is {}. {}", own.title,
                           own.summary.empty() ? "Its rules: " + text::write_pairs(game.rules())
                                               : std::string(own.summary)),
              palette().accent);
    for (const std::string_view text : kind.help.points) point(text);
    for (const std::string_view text : host.is_touch_screen ? kind.help.by_touch : kind.help.by_keys)
        point(text);
    if (illustrate != nullptr) illustrate();
    section("Levels");
    for (const Level& level : kind.levels) point(text::format("{}: {}", level.title, level.summary));
    point("Par is the number of turns that the coach needs on the same game.");
    point("Your best and your streak count unaided wins on one level.");
}

void keys_page(const GameList& games, const HelpContents& help, const platform::Host& host) {
    if (!begin_table("keys", {{"Key"}, {"What it does", "", true}})) return;
    const auto row = [](std::string_view keys, std::string_view effect) {
        ImGui::TableNextRow();
        cell(keys, palette().accent);
        ImGui::TableNextColumn();
        paragraph(effect);
    };
    for (const GameKind* kind : games)
        row(kind->help.keys, text::format("{}: {}", kind->title, kind->help.keys_effect));
    row("Enter", "Once a game is over: play again, or hand a puzzle in");
    row("Page Up, Page Down", "Step back and forward, in a game or a lesson");
    row("Tab, arrows, Space", "In other windows: choose and press");
    row("F10", "Open the menus");
    row("Escape", "Close Help");
    for (const auto& [chord, effect] : help.shortcuts) row(key_name(chord, host), effect);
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
    point("Drop your own program on the window to play it, see its variables and rewind it.");
    point("A window that has no room becomes a tab of its neighbour, until you click it or make room.");
}

void touch_page() {
    point("On a phone there is one window at a time, and the list at the top switches between them.");
    point("Drag a finger over any text or list to scroll it.");
    point("Reveal shows the code and the room. It never changes a game, but marks it assisted.");
    point("The same seed always gives the same game. Type one in New game.");
    point("The File menu copies a link to the game, and the Lessons menu has lessons to follow.");
}

class HelpWindow final : public Window {
public:
    explicit HelpWindow(HelpContents contents)
        : Window({"help", "Help", Role::Help, {26, 26}}), contents_(std::move(contents)) {}

private:
    void draw(const AppState& app, Requests& requests) override {
        if (rules_shown_.changed(app.times_rules_shown())) page_ = 0;
        draw_pages(app.games, app.timeline(), requests.host());
    }

    void draw_pages(const GameList& games, const Timeline& game, const platform::Host& host) {
        const std::size_t active = index_of(games, game.kind());
        constexpr std::array<std::string_view, 3> names{"Rules", "Windows", "Keys"};
        segments(std::span(names).first(host.is_touch_screen ? 2 : 3), page_);
        // Each page keeps its own scroll position.
        if (ImGui::BeginChild(text::format("page {} {}", page_, active).c_str(), {},
                              ImGuiChildFlags_NavFlattened)) {
            if (page_ == 0) {
                rules_page(game, contents_.illustrations[active], host);
            } else if (page_ == 2) {
                keys_page(games, contents_, host);
            } else if (host.is_touch_screen) {
                touch_page();
            } else {
                windows_page(host);
            }
        }
        ImGui::EndChild();
    }

    HelpContents contents_;
    std::size_t page_ = 0;
    Watcher<int> rules_shown_;
};

} // namespace

std::unique_ptr<Window> make_coach_window(const GameList& games, Windows pages) {
    WindowInfo info{"coach", "Coach", Role::Coach, {22, 24}};
    for (std::size_t index = 0; index < games.size(); ++index)
        if (pages.at(index)) info.coached_games.push_back(games[index]);
    return std::make_unique<PagedWindow>(std::move(info), std::move(pages), "coach");
}

std::unique_ptr<Window> make_strategies_window(Windows pages) {
    return std::make_unique<PagedWindow>(WindowInfo{"strategies", "Strategies", Role::Tool, {26, 26}},
                                         std::move(pages), "strategies to compare");
}

std::unique_ptr<Window> make_help_window(HelpContents contents) {
    return std::make_unique<HelpWindow>(std::move(contents));
}

} // namespace glassbox::gui
