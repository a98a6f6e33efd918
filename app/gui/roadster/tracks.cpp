#include "gui/roadster/tracks.hpp"

#include "gui/widgets/paint.hpp"
#include "gui/widgets/widgets.hpp"
#include "roadster/coach/grid.hpp"

#include <cmath>

namespace glassbox::gui {

using namespace roadster;

namespace {

constexpr int remembered_steps = 40;
/// Elon moves on, so old footsteps would mislead.
constexpr int remembered_footsteps = 8;

void paint_bolt(const RoomMap& map, Cell from, Cell to, float opacity) {
    const ImVec2 start = map.middle(from);
    const ImVec2 way = map.middle(to) - start;
    const ImVec2 across =
        ImVec2{way.y, -way.x} * (map.pitch() * 0.36F / std::max(std::hypot(way.x, way.y), 1.0F));
    const int bends = 2 * std::max(reach(from, to) / 2, 1);
    for (const auto& [colour, width] : {std::pair{faded(room_colour::alarm, 0.4F * opacity), 0.3F},
                                        {faded(room_colour::torch, opacity), 0.1F}}) {
        canvas().PathLineTo(start);
        for (int bend = 0; bend < bends; ++bend) {
            const float along = (static_cast<float>(bend) + 0.5F) / static_cast<float>(bends);
            canvas().PathLineTo(start + (way * along) + (across * (bend % 2 == 0 ? 1.0F : -1.0F)));
        }
        canvas().PathLineTo(start + way);
        canvas().PathStroke(colour, 0, map.stroke(width * (0.5F + (0.5F * opacity))));
    }
    if (opacity == 1) paint_figure(Figure::Burst, start, map.pitch() * 1.2F);
}

} // namespace

void draw_map_legend() {
    const auto entry = [](std::string_view meaning) {
        const Box sign = Box::at(ImGui::GetCursorScreenPos(), {em(1.9F), em()});
        fill(sign.inset(-em(0.08F)), room_colour::wall, em(0.3F));
        ImGui::Dummy(sign.size());
        ImGui::SameLine();
        label(meaning, palette().muted);
        return sign.centre();
    };
    const ImVec2 half{em(0.7F), 0};
    const ImVec2 warmer = entry("a warmer step");
    canvas().AddLine(warmer - half, warmer + half, room_colour::warmer, em(0.18F));
    const ImVec2 colder = entry("a colder step");
    dashed_line(colder - half, colder + half, room_colour::colder, em(0.18F), em(0.27F));
    paint_figure(Figure::Snore, entry("snoring heard"), em());
    paint_figure(Figure::Footsteps, entry("footsteps heard"), em());
}

Cell start_of_bolt(const GameViews& views, Position position) {
    return views.at(position).last.value().stepped_to.value_or(views.at(position - 1).player);
}

void paint_tracks(const RoomMap& map, const GameViews& views) {
    const Position cursor = views.cursor();
    for (Position position = std::max(cursor - remembered_steps, 0) + 1; position <= cursor; ++position) {
        const View seen = views.at(position);
        if (!seen.last) continue;
        const float opacity = 1 - (0.7F * static_cast<float>(cursor - position) / remembered_steps);
        if (seen.last->stepped_to) {
            const ImVec2 from = map.middle(views.at(position - 1).player);
            const ImVec2 to = map.middle(*seen.last->stepped_to);
            Colour colour = room_colour::wall_ink;
            if (seen.last->hint)
                colour = seen.last->hint == Hint::Warmer ? room_colour::warmer : room_colour::colder;
            colour = faded(colour, opacity);
            dashed_line(from, to, colour, map.stroke(0.09F),
                        map.pitch() * (seen.last->hint == Hint::Colder ? 0.14F : 2));
            canvas().AddCircleFilled(from + ImVec2{0.5F, 0.5F}, map.stroke(0.1F), colour, 8);
        }
        if (seen.last->bolted)
            paint_bolt(map, start_of_bolt(views, position), seen.player,
                       position == cursor ? 1 : opacity * 0.45F);
    }
}

void paint_sounds(const RoomMap& map, const GameViews& views, const Trail& trail) {
    const View now = views.now();
    const Position cursor = views.cursor();
    const auto mark = [&](Cell cell, Figure sign) {
        const float side = sign == Figure::Snore ? -1 : 1;
        paint_figure(sign, map.middle(cell) + (ImVec2{0.27F * side, -0.27F} * map.pitch()),
                     map.pitch() * 0.5F);
    };
    coach::for_each_cell(map.size(), [&](Cell cell) {
        if (trail.heard_snoring_at(cell, cursor)) mark(cell, Figure::Snore);
    });
    for (Position position = std::max(cursor - remembered_footsteps, 0); position <= cursor; ++position)
        if (const View seen = views.at(position); seen.sound == Sound::Footsteps)
            mark(seen.player, Figure::Footsteps);

    if (now.sound == Sound::Silence) return;
    dashed_outline(map.box_around(now.player, hearing_reach).inset(1),
                   now.sound == Sound::Snoring ? dark_palette.secret : dark_palette.danger, map.stroke(0.06F),
                   map.pitch() * 0.25F);
}

} // namespace glassbox::gui
