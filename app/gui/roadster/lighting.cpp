#include "gui/roadster/lighting.hpp"

#include "gui/widgets/paint.hpp"
#include "roadster/coach/grid.hpp"

#include <cmath>
#include <vector>

namespace glassbox::gui {

using namespace roadster;

namespace {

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

/// From three windows in the north wall. It is too faint to show anything.
void paint_moonlight(const RoomMap& map) {
    const Box floor = map.floor();
    const auto at = [&](float x, float y) { return floor.min + (floor.size() * ImVec2{x, y}); };
    for (const float window : {0.1F, 0.42F, 0.74F})
        for (const float x : {window, window + 0.065F})
            fade({at(x, 0), at(x + 0.055F, 0)}, {at(x + 0.14F, 0.5F), at(x + 0.215F, 0.5F)},
                 faded(rgb(0x7fa8ff), 0.13F));
}

} // namespace

void paint_spotlight(const RoomMap& map, Cell cell) {
    glow(map.middle(cell), map.pitch() * 1.05F, faded(room_colour::concrete, 0.8F));
    glow(map.middle(cell), map.pitch() * 0.85F, faded(white, 0.6F));
}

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

void paint_torchlight(const RoomMap& map, std::optional<Hint> hint, Torch torch) {
    if (hint)
        glow(torch.place, map.pitch() * 5.5F,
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

} // namespace glassbox::gui
