#include "gui/roadster/windows.hpp"

#include "gui/look/widgets.hpp"

namespace glassbox::gui {
namespace {

void show_the_cast() {
    section("Who is who");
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
}

} // namespace

template <>
GameWindows windows_of<roadster::Game>() {
    const replay::GameKind* const game = &replay::kind_of<roadster::Game>();
    const std::shared_ptr<Overlay> overlay = std::make_shared<Overlay>();
    std::vector<WindowEntry> windows;
    windows.push_back({{"roadster", "Roadster", Role::Play, game}, make_roadster_window(overlay)});
    windows.push_back({{"room", "Room", Role::Secret, game}, make_room_window()});
    windows.push_back(
        {{"roadster-coach", "Roadster coach", Role::Coach, game}, make_roadster_coach_window(overlay)});
    windows.push_back({{"simulation", "Simulation"}, make_simulation_window()});
    return {.windows = std::move(windows), .illustrate_help = show_the_cast};
}

} // namespace glassbox::gui
