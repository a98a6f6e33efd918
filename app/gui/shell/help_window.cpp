#include "gui/shell/help_window.hpp"

#include "gui/look/table.hpp"
#include "gui/look/widgets.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/roadster/room_map.hpp"
#include "gui/shell/actions.hpp"
#include "roadster/story.hpp"

namespace glassbox::gui {
namespace {

void point(std::string_view text) {
    ImGui::Bullet();
    paragraph(text);
}

void mastermind_page() {
    paragraph(
        "Crack a secret code of four digits from 1 to 6, in as few guesses as you can. Digits may repeat.");
    point("A guess earns one O for each digit that is right and in the right place.");
    point("Then it earns one # for each further digit that is right but in the wrong place.");
    point("Each digit of the code earns one mark at most, and the order of the marks tells nothing.");
    point("Type the digits and press Enter, or click the pegs. Backspace takes one back, and Escape all.");
    section("An example");
    explain_clue({1, 2, 3, 4}, {1, 1, 2, 2});
}

void roadster_page() {
    std::string story;
    for (const std::string_view line : roadster::story) story.append(line).append(" ");
    paragraph(story);
    const std::array<std::pair<Figure, std::string_view>, 6> cast{{{Figure::Player, "You"},
                                                                   {Figure::Roadster, "Roadster"},
                                                                   {Figure::Yugo, "Yugo"},
                                                                   {Figure::Pinto, "Pinto"},
                                                                   {Figure::ElonAsleep, "Asleep"},
                                                                   {Figure::ElonAwake, "Awake"}}};
    for (const auto& [figure, name] : cast) {
        if (figure != Figure::Player) flow(em(4));
        const Box box = Box::at(ImGui::GetCursorScreenPos(), {em(4), em(4)});
        fill(box, room_colour::torch, em(0.3F));
        paint_figure(figure, box.centre(), em(3.6F));
        write({box.centre().x, box.max.y + em(0.7F)}, centre, name, {.colour = palette().muted});
        ImGui::Dummy({em(4), em(5.3F)});
    }
    point("Move with WASD, the arrows, or a click on a cell beside you. You see only the 3 by 3 around you.");
    point("Each step is warmer or colder: nearer to the Roadster, or further from it.");
    point("A step may wake Elon: 50% next to him, 20% two cells away, 3% further off. Bumping into him or "
          "getting into a wrong car always does.");
    point("Within three cells you hear him snore, or walk. A purple box shows how far that is.");
    point("Once awake he moves after you. The first time he gets next to you, you bolt. The second time you "
          "are the Starman.");
    point("Getting into a wrong car while he is awake makes you the Starman at once.");
}

void keys_page() {
    if (!begin_table("keys", {{"Key"}, {"What it does", "", true}})) return;
    const auto row = [](std::string_view keys, std::string_view effect) {
        ImGui::TableNextRow();
        cell(keys, palette().accent);
        cell(effect);
    };
    row("Digits, Enter", "Mastermind: make a guess");
    row("WASD, arrows", "Roadster: move");
    row("Enter", "Play again, once a game is over");
    row("Page Up, Page Down", "In a game: step back and forward");
    row("Tab, arrows, Space", "In other windows: choose and press");
    row("F10", "Open the menus");
    for (const Action& action : actions())
        if (!action.shortcuts.empty()) row(action.shortcut_name(), action.label);
    ImGui::EndTable();
}

void windows_page() {
    point("Keys go to the window with the bright tab and frame. Click a window, or press F6, to move there.");
    point("F2 reveals the code and the room. It never changes a game, but marks it assisted.");
    point("The same seed always gives the same game. Type one in the Seed window.");
    point("Drag a tab to a side of another pane, or into its tabs. Let go anywhere else, or hold Shift, and "
          "it floats.");
    point("Drag the gaps between panes to resize them. The Window menu does all this by keyboard.");
    point("The View menu brings back a closed window, and has layouts for playing, teaching and debugging.");
    point("Ctrl+C copies the whole game as one line, and Ctrl+V opens one.");
}

class HelpWindow final : public Window {
    void draw(const Workbench& /*bench*/, Requests& /*requests*/) override {
        constexpr std::array<std::string_view, 4> names{"Mastermind", "Roadster", "Keys", "Windows"};
        constexpr std::array pages{mastermind_page, roadster_page, keys_page, windows_page};
        segments(names, page_);
        if (ImGui::BeginChild("page")) pages.at(page_)();
        ImGui::EndChild();
    }

    std::size_t page_ = 0;
};

} // namespace

std::unique_ptr<Window> make_help_window() {
    return std::make_unique<HelpWindow>();
}

} // namespace glassbox::gui
