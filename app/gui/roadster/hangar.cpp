#include "gui/roadster/hangar.hpp"

#include "gui/roadster/lighting.hpp"
#include "gui/roadster/scenes.hpp"
#include "gui/roadster/tracks.hpp"
#include "gui/widgets/paint.hpp"
#include "gui/widgets/widgets.hpp"
#include "roadster/coach/grid.hpp"

namespace glassbox::gui {

using namespace roadster;

namespace {

/// Lets the mouse move the player, and gives the cell under it.
std::optional<Cell> take_clicks(const RoadsterContext& context, const RoomMap& map) {
    const View seen = context.views.now();
    const bool clicked = bare_button("room", map.floor());
    const std::optional<Cell> cell =
        ImGui::IsItemHovered() ? map.cell_at(ImGui::GetMousePos()) : std::nullopt;
    for (const Direction direction : directions) {
        if (seen.result != Result::Playing || cell != neighbour(seen.player, direction)) continue;
        outline(map.box(*cell).inset(1), room_colour::night, map.pitch() * 0.15F, em(0.12F));
        ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        if (clicked) context.play(direction);
    }
    return cell;
}

/// Where the player has not seen Elon's step, Elon looks at the player.
Facing facing_in(const GameViews& views) {
    const View seen = views.now();
    Facing facing;
    if (!seen.last) return facing;
    facing.player = seen.last->bolted ? direction_between(start_of_bolt(views, views.cursor()), seen.player)
                                      : seen.last->move;
    const std::optional<Cell> before = views.at(views.cursor() - 1).elon;
    if (seen.elon && before && before != seen.elon) {
        facing.elon = direction_between(*before, *seen.elon);
    } else if (seen.elon) {
        facing.elon = direction_between(*seen.elon, seen.player);
    }
    return facing;
}

/// Rings whatever only reveal shows.
void mark_hidden(const RoomMap& map, const View& known, const View& truth) {
    for (const auto piece : {&View::roadster, &View::yugo, &View::pinto, &View::elon})
        if (!(known.*piece))
            canvas().AddCircle(map.middle((truth.*piece).value()), map.pitch() * 0.68F, dark_palette.secret,
                               0, map.stroke(0.1F));
}

/// In a corner where it covers nobody.
void paint_hidden_tag(const RoomMap& map, const View& truth) {
    const float height = std::clamp(map.pitch() * 0.7F, em(0.9F), em(1.8F));
    const Box floor = map.floor();
    const ImVec2 size{height * 10, height};
    const auto is_free = [&](Box tag) {
        return std::ranges::none_of(
            std::array{truth.roadster, truth.yugo, truth.pinto, truth.elon, std::optional(truth.player)},
            [&](std::optional<Cell> cell) {
                return tag.inset(-map.pitch() / 2).contains(map.middle(cell.value()));
            });
    };
    const Box corners = floor.inset(height * 0.4F);
    Box tag;
    for (const ImVec2 corner : {ImVec2{1, 1}, {0, 1}, {1, 0}, {0, 0}}) {
        tag = Box::at(corners.min + ((corners.size() - size) * corner), size);
        if (is_free(tag)) break;
    }
    paint_tag(tag, "Rings mark what is hidden", dark_palette.secret, dark_palette.on_accent);
}

} // namespace

void Hangar::draw(const RoadsterContext& context, Box area, const Overlay& overlay) {
    follow(context);
    const View seen = context.views.now();
    const RoomMap map(area, seen.rules.size);
    map.paint_walls(seen.player);
    map.paint_floor();
    if (seen.result == Result::Playing) {
        paint_game(map, context, overlay);
    } else {
        paint_ending(map, context.views);
    }
    if (!context.marks.empty())
        coach::for_each_cell(map.size(), [&](Cell cell) {
            if (context.marks.contains("cell " + to_string(cell))) highlight(map.box(cell));
        });
    const std::optional<Cell> pointed = take_clicks(context, map);
    if (pointed && overlay.is_current(seen)) tooltip(overlay.describe(*pointed));
}

void Hangar::follow(const RoadsterContext& context) {
    trail_.follow(context.views);
    if (moment_.changed(context.views.moment())) {
        const std::optional<Events> events = context.views.now().last;
        const bool plays = std::exchange(cursor_, context.views.cursor()) + 1 == context.views.cursor() &&
                           events && context.settings.animations;
        step_.start_if(plays);
        bolt_.start_if(plays && events->bolted);
        scene_.start_if(plays && context.game_progress.is_over());
    }
    if (step_.running() || bolt_.running() || scene_.running()) context.requests.keep_drawing();
}

ImVec2 Hangar::place_of_player(const RoomMap& map, const GameViews& views) const {
    const ImVec2 goal = map.middle(views.now().player);
    if (bolt_.running())
        return goal + ((map.middle(start_of_bolt(views, cursor_)) - goal) * ramp(bolt_.elapsed(), 1, 0.2F));
    if (step_.running())
        return goal + ((map.middle(views.at(cursor_ - 1).player) - goal) * (1 - step_.progress()));
    return goal;
}

void Hangar::paint_game(const RoomMap& map, const RoadsterContext& context, const Overlay& overlay) const {
    const View seen = context.views.now();
    const View known = trail_.with_remembered_cars(context.views);
    const View shown = context.reveals_on_board ? revealed_view(context.revealed->state()) : known;
    Facing facing = facing_in(context.views);
    if (context.reveals_on_board) facing.elon = true_facing(*context.revealed).elon;
    const Torch torch{place_of_player(map, context.views), facing.player};

    canvas().PushClipRect(map.floor().min, map.floor().max, true);
    paint_darkness(map, shown, trail_, cursor_, torch);
    paint_torchlight(map, seen.last && !seen.last->bolted ? seen.last->hint : std::nullopt, torch);
    paint_shadows(map, seen, torch);
    if (seen.elon_awake)
        paint_alarm(map, seen.sound == Sound::Footsteps || (seen.last && seen.last->bolted) ? 1 : 0);
    paint_tracks(map, context.views);
    paint_sounds(map, context.views, trail_);
    if (overlay.is_current(seen)) overlay.paint(map);
    canvas().PopClipRect();

    map.paint_others(shown, facing);
    map.paint_player(seen, torch.place, facing);
    if (!context.reveals_on_board) return;
    mark_hidden(map, known, shown);
    paint_hidden_tag(map, shown);
}

void Hangar::paint_ending(const RoomMap& map, const GameViews& views) const {
    View end = views.now();
    const Facing facing = facing_in(views);
    canvas().PushClipRect(map.floor().min, map.floor().max, true);
    if (end.result == Result::Starman) {
        fill(map.floor(), faded(rgb(0x1c0412), 0.82F));
        paint_alarm(map, 1);
        for (const std::optional<Cell> cell : {end.roadster, end.yugo, end.pinto, end.elon})
            paint_spotlight(map, cell.value());
    }
    paint_tracks(map, views);
    if (end.result == Result::Won) end.roadster.reset(); // It is on its way.
    if (end.result == Result::Starman) paint_smoke(map, end, scene_.elapsed());
    map.paint_others(end, facing);
    if (end.result == Result::Quit) map.paint_player(end, map.middle(end.player), facing);
    if (end.result == Result::Starman) paint_launch(map, end, scene_.elapsed());
    if (end.result == Result::Won) paint_getaway(map, end, scene_.elapsed());
    canvas().PopClipRect();
}

} // namespace glassbox::gui
