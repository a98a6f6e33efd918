#include "gui/roadster/hangar.hpp"

#include "gui/roadster/scenes.hpp"
#include "gui/widgets/widgets.hpp"
#include "roadster/coach/grid.hpp"
#include "support/text.hpp"

#include <cmath>
#include <vector>

namespace glassbox::gui {

using namespace roadster;

namespace {

// The light.

struct Torch {
    ImVec2 place;
    Direction facing = Direction::South;
};

// Shares of the full light.
constexpr float unexplored = 0.12F;
constexpr float explored = 0.27F;

/// Sight is a square of cells, so the pool of light is a square with round corners.
float torch_light(ImVec2 cells_away) {
    constexpr float furthest = sight_reach + 1.15F;
    const ImVec2 away{std::abs(cells_away.x), std::abs(cells_away.y)};
    if (away.x > furthest || away.y > furthest) return 0;
    const ImVec2 cubed = away * away * away;
    return ramp(std::cbrt(cubed.x + cubed.y), furthest, sight_reach);
}

/// Paints light from three windows in the north wall. It is too faint to show anything.
void paint_moonlight(const RoomMap& map) {
    const Box floor = map.floor();
    const auto at = [&](float x, float y) { return floor.min + (floor.size() * ImVec2{x, y}); };
    for (const float window : {0.1F, 0.42F, 0.74F})
        for (const float x : {window, window + 0.065F})
            fade({at(x, 0), at(x + 0.055F, 0)}, {at(x + 0.14F, 0.5F), at(x + 0.215F, 0.5F)},
                 faded(rgb(0x7fa8ff), 0.13F));
}

/// Lights one cell, so that a figure can be made out in the dark.
void paint_spotlight(const RoomMap& map, Cell cell) {
    glow(map.middle(cell), map.pitch() * 1.05F, faded(room_colour::concrete, 0.8F));
    glow(map.middle(cell), map.pitch() * 0.85F, faded(white, 0.6F));
}

/// Darkens the lit floor, except under the torch. The floor stays a little brighter where the torch has been,
/// and under each figure that `known` holds.
void paint_darkness(const RoomMap& map, const View& known, const Trail& trail, Position cursor, Torch torch) {
    // The light is worked out at a few points along each cell, and blended in between.
    const int steps = map.size() > 17 ? 2 : 4;
    const int side = (steps * map.size()) + 1;
    std::vector<float> light(static_cast<std::size_t>(side) * side, unexplored);
    coach::for_each_cell(map.size(), [&](Cell cell) {
        if (!trail.has_lit(cell, cursor)) return;
        for (int row = steps * cell.y; row <= steps * (cell.y + 1); ++row)
            std::fill_n(&light[(row * side) + (steps * cell.x)], steps + 1, explored);
    });

    const ImVec2 torch_at = (torch.place - map.floor().min) / map.pitch();
    std::vector<Colour> shade;
    shade.reserve(light.size());
    for (int row = 0; row < side; ++row)
        for (int column = 0; column < side; ++column) {
            const ImVec2 here =
                ImVec2{static_cast<float>(column), static_cast<float>(row)} / static_cast<float>(steps);
            const float dark = (1 - light[shade.size()]) * (1 - (0.97F * torch_light(here - torch_at)));
            shade.push_back(faded(room_colour::night, dark));
        }
    blend_over(map.floor(), side, shade);
    paint_moonlight(map);
    map.paint_seams(faded(room_colour::wall_ink, 0.1F));
    for (const std::optional<Cell> cell : {known.roadster, known.yugo, known.pinto, known.elon})
        if (cell && reach(*cell, known.player) > sight_reach) paint_spotlight(map, *cell);
}

void paint_shadows(const RoomMap& map, const View& seen, Torch torch) {
    for (const std::optional<Cell> cell : {seen.roadster, seen.yugo, seen.pinto, seen.elon}) {
        if (!cell || cell == seen.player) continue;
        const ImVec2 foot = map.middle(*cell);
        const ImVec2 away = foot - torch.place;
        const ImVec2 along = away * (map.pitch() / std::max(std::hypot(away.x, away.y), 1.0F));
        const ImVec2 across{along.y, -along.x};
        const ImVec2 tip = foot + (along * 1.3F);
        fade({foot - (across * 0.3F), foot + (across * 0.3F)}, {tip - (across * 0.7F), tip + (across * 0.7F)},
             faded(room_colour::night, 0.65F));
    }
}

/// Paints the torch's beam, and around it the glow of the last hint. That covers half of the room, so it does
/// not move during a step.
void paint_torchlight(const RoomMap& map, const View& seen, Torch torch) {
    const std::optional<Hint> hint = seen.last && !seen.last->bolted ? seen.last->hint : std::nullopt;
    if (hint)
        glow(map.middle(seen.player), map.pitch() * 5.5F,
             faded(hint == Hint::Warmer ? room_colour::warmer : room_colour::colder, 0.4F));
    glow(torch.place, map.pitch() * 2.2F, faded(room_colour::torch, hint == Hint::Colder ? 0.25F : 0.62F));
    const ImVec2 along = unit_towards(torch.facing) * map.pitch();
    const ImVec2 across{along.y, -along.x};
    const ImVec2 hand = torch.place + (along * 0.3F);
    const ImVec2 end = torch.place + (along * 1.7F);
    for (const float spread : {0.55F, 0.75F, 0.95F})
        fade({hand - (across * 0.1F), hand + (across * 0.1F)},
             {end - (across * spread), end + (across * spread)}, faded(rgb(0xfff8dc), 0.42F));
}

/// Paints red light from the walls. `strength` runs from 0 to 1.
void paint_alarm(const RoomMap& map, float strength) {
    const Box floor = map.floor();
    paint_rim(floor, floor.size().x * (0.06F + (0.14F * strength)),
              faded(room_colour::alarm, 0.2F + (0.25F * strength)));
    for (const float x : {floor.min.x, floor.max.x})
        for (const float y : {floor.min.y, floor.max.y}) {
            glow({x, y}, floor.size().x * 0.2F, faded(room_colour::alarm, 0.45F));
            glow({x, y}, map.pitch() * 0.6F, rgb(0xffb3a8));
        }
}

// The tracks.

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

/// The cell at which the bolt that led to `position` began.
Cell start_of_bolt(const GameViews& views, Position position) {
    return views.at(position).last.value().stepped_to.value_or(views.at(position - 1).player);
}

/// Paints the latest steps, fading with age. A colder step is dashed, so that colour is not the only
/// difference.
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

/// Marks where the player heard each sound, and the box within which Elon can now be heard.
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

// The mouse, the figures and reveal.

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

/// Uses only what the player knows. If the player did not see Elon's step, Elon looks at the player.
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

/// Paints the tag in a corner where it covers no figure.
void paint_hidden_tag(const RoomMap& map, const View& truth) {
    const Box floor = map.floor();
    const float height = std::min(std::clamp(map.pitch() * 0.7F, em(0.9F), em(1.8F)), floor.size().x / 12);
    const ImVec2 size{height * 11, height};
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

void Hangar::draw(const RoadsterContext& context, Box area, const Overlay& overlay) {
    animate(context);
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

void Hangar::animate(const RoadsterContext& context) {
    trail_.follow(context.views);
    if (moment_.changed(context.views.moment())) {
        const std::optional<Events> events = context.views.now().last;
        const bool plays = std::exchange(cursor_, context.views.cursor()) + 1 == context.views.cursor() &&
                           events && context.animates;
        step_.start_if(plays);
        bolt_.start_if(plays && events->bolted);
        scene_.start_if(plays && context.game_progress.is_over());
    }
    if (step_.running() || bolt_.running() || scene_.running()) context.frame.keep_drawing();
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
    paint_torchlight(map, seen, torch);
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
    if (end.result == Result::Won) end.roadster.reset(); // `paint_getaway` paints it, driving off.
    if (end.result == Result::Starman) paint_smoke(map, end, scene_.elapsed());
    map.paint_others(end, facing);
    if (end.result == Result::Quit) map.paint_player(end, map.middle(end.player), facing);
    if (end.result == Result::Starman) paint_launch(map, end, scene_.elapsed());
    if (end.result == Result::Won) paint_getaway(map, end, scene_.elapsed());
    canvas().PopClipRect();
}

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

} // namespace glassbox::gui
