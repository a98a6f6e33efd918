#include "gui/roadster/windows.hpp"

#include "gui/roadster/rules_editor.hpp"
#include "gui/widgets/widgets.hpp"

namespace glassbox::gui {
namespace {

void show_the_cast() {
    section("Who is who");
    const std::array<std::pair<Figure, std::string_view>, 8> cast{{{Figure::Player, "You"},
                                                                   {Figure::Roadster, "Roadster"},
                                                                   {Figure::Yugo, "Yugo"},
                                                                   {Figure::Pinto, "Pinto"},
                                                                   {Figure::ElonAsleep, "Asleep"},
                                                                   {Figure::ElonAwake, "Awake"},
                                                                   {Figure::Snore, "Snoring"},
                                                                   {Figure::Footsteps, "Steps"}}};
    for (const auto& [figure, name] : cast) {
        if (figure != Figure::Player) flow(em(4));
        const Box box = Box::at(ImGui::GetCursorScreenPos(), {em(4), em(4)});
        fill(box, room_colour::torch, em(0.3F));
        paint_figure(figure, box.centre(), em(3.6F));
        write({box.centre().x, box.max.y + em(0.7F)}, centre, name, {.colour = palette().muted});
        ImGui::Dummy({em(4), em(5.3F)});
    }
}

} // namespace

template <>
void edit_rules_of<roadster::Game>(roadster::Rules& rules) {
    edit_rules(rules, Fields::Stacked);
}

template <>
GameWindows windows_of<roadster::Game>() {
    const GameKind* const game = &kind_of<roadster::Game>();
    const std::shared_ptr<Overlay> overlay = std::make_shared<Overlay>();
    std::vector<WindowEntry> windows;
    windows.push_back({{"roadster", "Roadster", Role::Play, game}, make_roadster_window(overlay)});
    windows.push_back({{"room", "Room", Role::Secret, game}, make_room_window()});
    return {.windows = std::move(windows),
            .coach = make_roadster_coach_window(overlay),
            .strategies = make_simulation_window(),
            .illustrate_help = show_the_cast};
}

} // namespace glassbox::gui
