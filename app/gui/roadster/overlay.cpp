#include "gui/roadster/overlay.hpp"

#include "support/text.hpp"

#include <cmath>

namespace glassbox::gui {

using namespace roadster;

void paint_roadster_sign(Box cell) {
    const float radius = std::max(cell.size().x * 0.16F, 2.0F);
    canvas().AddNgonFilled(cell.centre(), radius, room_colour::roadster, 4);
}

void paint_danger_sign(Box cell, float strength) {
    fill(Box::around(cell.centre(), cell.size() * (0.22F + (0.73F * strength))),
         faded(room_colour::elon, 0.5F + (0.4F * strength)));
}

bool Overlay::is_current(const View& seen) const {
    return knowledge && frame + 1 >= ImGui::GetFrameCount() && knowledge->view().rules == seen.rules &&
           seen.result == Result::Playing;
}

void Overlay::paint(const RoomMap& map) const {
    const coach::Grid<double>& chances = knowledge->elon_chances();
    // Signs are sized against the likeliest cell, but a thin spread must still look thin.
    const double full = std::max(std::ranges::max(chances.values()), 0.15);
    if (shows == Shows::Elon)
        coach::for_each_cell(chances.size(), [&](Cell cell) {
            if (chances[cell] > 0)
                paint_danger_sign(map.box(cell), static_cast<float>(std::sqrt(chances[cell] / full)));
        });
    if (shows == Shows::Roadster)
        for (const Cell cell : knowledge->cars().roadster_cells()) paint_roadster_sign(map.box(cell));
    if (!advice) return;

    const Cell player = knowledge->view().player;
    const ImVec2 target = map.middle(neighbour(player, advice->move));
    const ImVec2 ahead = (target - map.middle(player)) * 0.28F;
    const ImVec2 aside{-ahead.y, ahead.x};
    canvas().AddTriangleFilled(target + ahead, target - ahead + aside, target - ahead - aside, rgb(0x11632f));
}

std::string Overlay::describe(Cell cell) const {
    return text::format("{}: the Roadster {} be here. Elon: {}.", to_string(cell),
                        knowledge->cars().may_hold_roadster(cell) ? "may" : "cannot",
                        text::percent(knowledge->elon_chances()[cell]));
}

} // namespace glassbox::gui
