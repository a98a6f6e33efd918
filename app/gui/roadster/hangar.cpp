#include "gui/roadster/hangar.hpp"

#include "gui/look/widgets.hpp"

namespace glassbox::gui {

using namespace roadster;

namespace {

/// Lets the mouse move the player, and gives the cell under it.
std::optional<Cell> take_clicks(const char* id, const RoadsterContext& context, const RoomMap& map, Box box) {
    const View seen = context.views.now();
    ImGui::SetCursorScreenPos(box.min);
    const bool clicked = ImGui::InvisibleButton(id, box.size());
    const std::optional<Cell> cell =
        ImGui::IsItemHovered() ? map.cell_at(ImGui::GetMousePos()) : std::nullopt;
    for (const Direction direction : directions) {
        if (seen.result != Result::Playing || cell != neighbour(seen.player, direction)) continue;
        outline(map.box(*cell).inset(1), room_colour::colder, 0, em(0.15F));
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (clicked) context.play(direction);
    }
    return cell;
}

/// At the far edge of each cell that a tap moves to, clear of whatever stands there.
void paint_arrows(const RoomMap& map, const View& seen) {
    const ImVec2 player = map.middle(seen.player);
    for (const Direction direction : directions) {
        const Cell cell = neighbour(seen.player, direction);
        if (!is_inside(cell, seen.rules.size)) continue;
        const ImVec2 step = map.middle(cell) - player;
        const ImVec2 across = ImVec2{step.y, -step.x} * 0.2F;
        const ImVec2 base = player + (step * 1.2F);
        canvas().AddTriangleFilled(base + across, player + (step * 1.42F), base - across,
                                   room_colour::visited);
    }
}

} // namespace

void Hangar::follow(const RoadsterContext& context) {
    trail_.follow(context.views);
    if (moment_.changed(context.views.moment())) {
        const bool stepped = std::exchange(cursor_, context.views.cursor()) + 1 == context.views.cursor();
        step_.finish();
        launch_.finish();
        if (stepped && context.settings.animations) step_.start();
        if (stepped && context.settings.animations && context.views.now().result == Result::Starman)
            launch_.start();
    }
    if (step_.running() || launch_.running()) context.requests.keep_drawing();
}

void Hangar::draw_room(const RoadsterContext& context, Box area, const Overlay& overlay) const {
    const View seen = context.views.now();
    const Lights lights = seen.result == Result::Playing ? Lights::Off : Lights::On;
    const RoomMap map = RoomMap::fit(area, seen.rules.size);
    map.paint_floor(lights);
    map.paint_labels(seen.player);
    paint_trail(context.views, map, lights);
    if (seen.sound != Sound::Silence && lights == Lights::Off)
        outline(map.box_around(seen.player, hearing_reach), room_colour::elon, map.pitch() * 0.2F, em(0.1F));
    if (overlay.is_current(seen)) overlay.paint(map);

    ImVec2 player_at = map.middle(seen.player);
    if (step_.running())
        player_at += (map.middle(context.views.at(cursor_ - 1).player) - player_at) * (1 - step_.progress());
    map.paint_figures(seen, player_at);
    if (launch_.running()) paint_launch(map, seen.player);

    const std::optional<Cell> pointed = take_clicks("room", context, map, map.floor());
    if (pointed && overlay.is_current(seen)) tooltip(overlay.describe(*pointed));
}

void Hangar::draw_close_up(const RoadsterContext& context, Box square) {
    const View seen = context.views.now();
    const RoomMap map = RoomMap::close_up(square, seen.rules.size, seen.player);
    const Box box = Box::at(square.min, ImVec2{3, 3} * map.pitch());
    fill(box, room_colour::dark);
    outline(box.inset(-1), palette().line);
    canvas().PushClipRect(box.min, box.max, true);
    map.paint_torchlight(seen.player);
    map.paint_figures(seen, map.middle(seen.player));
    if (finger_size() > 0 && seen.result == Result::Playing) paint_arrows(map, seen);
    canvas().PopClipRect();
    take_clicks("close-up", context, map, box);
}

void Hangar::paint_trail(const PlayerViews& views, const RoomMap& map, Lights lights) const {
    const View now = views.now();
    coach::for_each_cell(now.rules.size, [&](Cell cell) {
        if (trail_.has_visited(cell, cursor_))
            map.paint_tile(cell, lights == Lights::On ? room_colour::lit_visited : room_colour::visited);
    });
    map.paint_torchlight(now.player);

    constexpr int drawn_steps = 40;
    for (replay::Position position = std::max(cursor_ - drawn_steps, 0) + 1; position <= cursor_;
         ++position) {
        const std::optional<Events> events = views.at(position).last;
        if (!events || !events->stepped_to) continue;
        const Colour colour = events->hint
                                  ? (events->hint == Hint::Warmer ? room_colour::warmer : room_colour::colder)
                                  : room_colour::lit_seam;
        map.paint_step(views.at(position - 1).player, *events->stepped_to, colour,
                       static_cast<float>(cursor_ - position) / drawn_steps);
    }
}

void Hangar::paint_launch(const RoomMap& map, Cell from) const {
    const Box floor = map.floor();
    const float size = floor.size().x / 3;
    const float lift = launch_.elapsed() * launch_.elapsed(); // A rocket starts slowly.
    const ImVec2 pad = map.middle(from);
    canvas().PushClipRect(floor.min, floor.max, true);
    fill(floor, faded(room_colour::dark, 0.8F * (1 - (lift * lift))));
    paint_figure(Figure::Rocket, {pad.x, pad.y - ((pad.y - floor.min.y + size) * lift)}, size);
    canvas().PopClipRect();
}

} // namespace glassbox::gui
