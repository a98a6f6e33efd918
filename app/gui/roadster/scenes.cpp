#include "gui/roadster/scenes.hpp"

#include "gui/widgets/paint.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace glassbox::gui {

using namespace roadster;

namespace {

void paint_stars(Box sky, int count) {
    for (int star = 0; star < count; ++star)
        canvas().AddCircleFilled(sky.min + (sky.size() * ImVec2{scatter(star, 7), scatter(star, 8)}),
                                 em(0.04F + (0.06F * scatter(star, 9))),
                                 faded(white, 0.4F + (0.6F * scatter(star, 10))), 6);
}

void paint_open_road(Box box) {
    const auto at = [&](float x, float y) { return box.min + (box.size() * ImVec2{x, y}); };
    const float height = box.size().y;
    canvas().AddRectFilledMultiColor(box.min, at(1, 0.75F), rgb(0x2b3a8c), rgb(0x2b3a8c), rgb(0xffa95e),
                                     rgb(0xffa95e));
    paint_stars(box.top(height * 0.3F), 12);
    glow(at(0.78F, 0.6F), height * 0.6F, faded(room_colour::torch, 0.8F));
    canvas().AddCircleFilled(at(0.78F, 0.6F), height * 0.16F, rgb(0xfff2c4));
    canvas().AddTriangleFilled(at(-0.2F, 0.75F), at(0.14F, 0.42F), at(0.52F, 0.75F), rgb(0x56407c));
    canvas().AddTriangleFilled(at(0.3F, 0.75F), at(0.56F, 0.56F), at(1.1F, 0.75F), rgb(0x6c4a82));
    fill({at(0, 0.74F), box.max}, room_colour::wall);
    dashed_line(at(0, 0.93F), at(1, 0.93F), room_colour::paint, height * 0.02F, height * 0.12F);
    paint_figure(Figure::Getaway, at(0.42F, 0.62F), height * 0.7F, Direction::East);
}

void paint_space(Box box) {
    const auto at = [&](float x, float y) { return box.min + (box.size() * ImVec2{x, y}); };
    const float height = box.size().y;
    fill(box, room_colour::night);
    paint_stars(box, 50);
    glow(at(0.85F, 0.85F), height * 0.8F, faded(room_colour::warmer, 0.5F));
    canvas().AddCircleFilled(at(0.85F, 0.85F), height * 0.45F, rgb(0xc9532c));
    for (const ImVec2 crater : {ImVec2{0.76F, 0.7F}, {0.9F, 0.58F}, {0.87F, 0.88F}})
        canvas().AddCircleFilled(at(crater.x, crater.y), height * 0.08F * crater.y, rgb(0xa63e20));
    paint_figure(Figure::Rocket, at(0.32F, 0.5F), height * 0.88F);
}

/// Finds where the rocket stops: under the roof, and as near above the player as it can be without hiding a
/// figure.
ImVec2 top_of_flight(const RoomMap& map, const View& end, float size) {
    const Box floor = map.floor();
    const auto above = [&](int column) {
        return ImVec2{
            std::clamp(map.middle({column, 0}).x, floor.min.x + (size / 4), floor.max.x - (size / 4)),
            floor.min.y + (size * 0.54F)};
    };
    const auto cost = [&](int column) {
        const Box covered = Box::around(above(column), {size * 0.44F, size}).inset(-map.pitch() / 2);
        const auto hidden = std::ranges::count_if(
            std::array{end.roadster, end.yugo, end.pinto, end.elon},
            [&](std::optional<Cell> cell) { return covered.contains(map.middle(cell.value())); });
        return std::pair{hidden, std::abs(column - end.player.x)};
    };
    return above(std::ranges::min(std::views::iota(0, map.size()), {}, cost));
}

Box rocket_at(const RoomMap& map, const View& end, float elapsed) {
    const float full_size = map.floor().size().y * 0.36F;
    const float size = full_size * (0.3F + (0.7F * ramp(elapsed, 0, 0.25F)));
    const ImVec2 top = top_of_flight(map, end, full_size);
    const ImVec2 pad{map.middle(end.player).x,
                     std::max(map.middle(end.player).y - (size / 4), top.y + (size * 0.3F))};
    const float lift = std::pow(ramp(elapsed, 0.15F, 1), 2.0F); // A rocket starts slowly.
    return Box::around(pad + ((top - pad) * lift), {size, size});
}

} // namespace

void paint_getaway(const RoomMap& map, const View& end, float elapsed) {
    const Box floor = map.floor();
    const float pitch = map.pitch();
    fill(floor, faded(room_colour::night, 0.8F * ramp(elapsed, 0.2F, 0)));

    const Direction way = 2 * end.player.x < map.size() ? Direction::East : Direction::West;
    const ImVec2 ahead = unit_towards(way) * pitch;
    const ImVec2 start = map.middle(end.player);
    const ImVec2 door{way == Direction::East ? floor.max.x : floor.min.x, start.y};
    const ImVec2 half_door = ImVec2{0, pitch * 0.9F} * ramp(elapsed, 0, 0.3F);
    const ImVec2 inside = door - (ahead * 6);
    fade({door - half_door, door + half_door}, {inside - (half_door * 2.4F), inside + (half_door * 2.4F)},
         faded(room_colour::torch, 0.95F));
    canvas().AddLine(door - half_door, door + half_door, white, map.stroke(0.3F));

    glow(start, pitch * 1.8F, faded(room_colour::safe, 0.6F));
    canvas().AddCircle(start, pitch * 0.46F, rgb(0x0c6b32), 0, map.stroke(0.08F));
    write(start, centre, "R", {rgb(0x06391a), pitch * 0.62F, theme().bold});

    // The car stops in the doorway, so that the last picture still tells the story.
    const float driven = ramp(elapsed, 0.15F, 1);
    const ImVec2 car = start + ((door - (ahead * 1.2F) - start) * driven);
    for (const float y : {0.16F, 0.36F})
        canvas().AddLine(start + ImVec2{0, pitch * y} + (ahead * 0.5F * driven), car + ImVec2{0, pitch * y},
                         faded(black, 0.35F), map.stroke(0.08F));
    for (const float behind : {1.2F, 1.8F, 2.5F})
        glow(car - (ahead * behind * driven) + ImVec2{0, pitch * 0.2F}, pitch * 0.3F * behind * driven,
             faded(white, 0.9F / behind));
    paint_figure(Figure::Getaway, car, pitch * (1.06F + (0.9F * driven)), way);
}

void paint_smoke(const RoomMap& map, const View& end, float elapsed) {
    const Box rocket = rocket_at(map, end, elapsed);
    const float size = rocket.size().y;
    const ImVec2 nozzle = rocket.centre() + ImVec2{0, size * 0.42F};
    const ImVec2 ground{map.middle(end.player).x, std::max(map.middle(end.player).y, nozzle.y + map.pitch())};
    glow(nozzle, map.floor().size().x * 0.45F, faded(room_colour::warmer, 0.5F));
    constexpr int puffs = 24;
    for (int puff = 0; puff < puffs; ++puff) {
        const float down = std::sqrt(static_cast<float>(puff + 1) / puffs);
        const float width = size * (0.08F + (0.16F * down * down)) * ramp(elapsed, 0, 0.4F);
        const ImVec2 aside{(scatter(puff, 3) - 0.5F) * width * 2.4F * down, 0};
        glow(nozzle + ((ground - nozzle) * down) + aside, width, faded(rgb(0xf3dcd0), 0.32F));
    }
}

void paint_launch(const RoomMap& map, const View& end, float elapsed) {
    const Box rocket = rocket_at(map, end, elapsed);
    paint_figure(Figure::Rocket, rocket.centre(), rocket.size().y);
}

void paint_postcard(Box box, Result result) {
    canvas().PushClipRect(box.min, box.max, true);
    if (result == Result::Won) {
        paint_open_road(box);
    } else {
        paint_space(box);
    }
    outline(box.inset(-em(0.2F)), palette().panel, em(0.7F), em(0.45F)); // Rounds the corners off.
    canvas().PopClipRect();
}

} // namespace glassbox::gui
