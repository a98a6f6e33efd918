#include "gui/roadster/room_map.hpp"

#include "gui/widgets/paint.hpp"
#include "roadster/coach/grid.hpp"

#include <cmath>

namespace glassbox::gui {

using namespace roadster;

namespace {

// The walls' thickness, in label sizes.
constexpr float labelled_wall = 1.7F;
constexpr float plain_wall = 0.6F;

ImVec2 as_point(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

float shorter_side(Box box) {
    return std::min(box.size().x, box.size().y);
}

} // namespace

ImVec2 unit_towards(Direction direction) {
    return as_point(neighbour({0, 0}, direction));
}

Direction direction_between(Cell from, Cell to) {
    if (std::abs(to.x - from.x) > std::abs(to.y - from.y))
        return to.x < from.x ? Direction::West : Direction::East;
    return to.y < from.y ? Direction::North : Direction::South;
}

Facing true_facing(const GameTimeline& revealed) {
    const State& now = revealed.state();
    if (!now.last) return {};
    return {now.last->move,
            direction_between(revealed.state_at(revealed.cursor() - 1).layout.elon, now.layout.elon)};
}

RoomMap::RoomMap(Box area, int size)
    : size_(size), label_size_(std::clamp(shorter_side(area) / 36, em(0.6F), em(1.5F))),
      pitch_(std::max(std::floor((shorter_side(area) - (label_size_ * (labelled_wall + plain_wall))) /
                                 static_cast<float>(size)),
                      2.0F)) {
    const float side = shorter_side(area);
    building_ = Box::at({std::floor(area.centre().x - (side / 2)), area.min.y}, {side, side});
    const float inset = std::floor(
        (side - (pitch_ * static_cast<float>(size)) + (label_size_ * (labelled_wall - plain_wall))) / 2);
    corner_ = building_.min + ImVec2{inset, inset};
}

Box RoomMap::box(Cell cell) const {
    return Box::at(corner_ + (as_point(cell) * pitch_), {pitch_, pitch_});
}

Box RoomMap::box_around(Cell cell, int reach) const {
    return {box({std::max(cell.x - reach, 0), std::max(cell.y - reach, 0)}).min,
            box({std::min(cell.x + reach, size_ - 1), std::min(cell.y + reach, size_ - 1)}).max};
}

std::optional<Cell> RoomMap::cell_at(ImVec2 point) const {
    const ImVec2 cells = (point - corner_) / pitch_;
    const auto is_within = [this](float along) { return along >= 0 && along < static_cast<float>(size_); };
    if (!is_within(cells.x) || !is_within(cells.y)) return std::nullopt;
    return Cell{static_cast<int>(cells.x), static_cast<int>(cells.y)};
}

void RoomMap::paint_walls(Cell player) const {
    fill_frame(building_, floor(), room_colour::wall, em(0.4F));
    outline(building_.inset(1), faded(white, 0.08F), em(0.35F));
    outline(floor().inset(-1), black, 0, 2);

    const int every = pitch_ < label_size_ * 1.05F ? 2 : 1; // If crowded, skip every other label.
    const auto paint_label = [&](ImVec2 at, const std::string& text, int line, int players_line) {
        if (line == players_line) {
            fill(Box::around(at, ImVec2{1.4F, 1.2F} * label_size_), room_colour::torch, label_size_ * 0.3F);
            write(at, centre, text, {room_colour::night, label_size_, theme().bold});
        } else if ((line - players_line) % every == 0) {
            write(at, centre, text, {room_colour::wall_ink, label_size_});
        }
    };
    const float away = label_size_ * labelled_wall / 2;
    for (int line = 0; line < size_; ++line) {
        const ImVec2 at = middle({line, line});
        paint_label({at.x, corner_.y - away}, {static_cast<char>('A' + line)}, line, player.x);
        paint_label({corner_.x - away, at.y}, std::to_string(line + 1), line, player.y);
    }
}

void RoomMap::paint_floor() const {
    const Box all = floor();
    coach::for_each_cell(size_, [&](Cell cell) {
        fill(box(cell), darkened(room_colour::concrete, 0.09F * scatter(cell.x, cell.y)));
    });
    canvas().PushClipRect(all.min, all.max, true);
    paint_markings();
    canvas().PopClipRect();
    paint_seams(faded(black, 0.24F));
    paint_rim(all, pitch_ * 0.3F, faded(black, 0.4F));
}

/// Paints a turntable, a taxi line, oil stains, and stripes along the great door.
void RoomMap::paint_markings() const {
    const Box all = floor();
    const ImVec2 hub = all.centre();
    const float radius = all.size().x * 0.235F;
    const Colour worn = faded(room_colour::paint, 0.6F);
    canvas().AddCircleFilled(hub, radius, faded(black, 0.07F));
    canvas().AddCircle(hub, radius, worn, 0, stroke(0.14F));
    canvas().AddCircle(hub, radius * 0.86F, faded(white, 0.45F), 0, stroke(0.05F));
    write(hub, centre, "X", {faded(white, 0.3F), radius * 1.2F, theme().bold});
    dashed_line(hub + ImVec2{0, radius}, {hub.x, all.max.y}, worn, stroke(0.14F), pitch_ * 0.5F);
    for (const float side : {0.1F, 0.9F})
        fill(Box::around({all.min.x + (all.size().x * side), hub.y}, {stroke(0.07F), all.size().y}),
             faded(white, 0.4F));

    constexpr int stains = 7;
    for (int stain = 0; stain < stains; ++stain)
        glow(all.min + (all.size() * ImVec2{scatter(stain, 40), scatter(stain, 41)}),
             pitch_ * (0.5F + scatter(stain, 42)), faded(black, 0.16F));

    const float height = pitch_ * 0.26F;
    const Box door{{all.min.x + (all.size().x * 0.1F), all.max.y - height},
                   {all.max.x - (all.size().x * 0.1F), all.max.y}};
    fill(door, room_colour::paint);
    const int stripes = static_cast<int>(door.size().x / (2 * height));
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const ImVec2 foot{door.min.x + (2 * height * static_cast<float>(stripe)), door.max.y};
        canvas().AddQuadFilled(foot, foot + ImVec2{height, -height}, foot + ImVec2{2 * height, -height},
                               foot + ImVec2{height, 0}, room_colour::wall);
    }
}

void RoomMap::paint_seams(Colour colour) const {
    const Box all = floor();
    const float width = std::floor(stroke(0.03F));
    for (int line = 1; line < size_; ++line) {
        const ImVec2 corner = box({line, line}).min;
        fill({{corner.x, all.min.y}, {corner.x + width, all.max.y}}, colour);
        fill({{all.min.x, corner.y}, {all.max.x, corner.y + width}}, colour);
    }
}

void RoomMap::paint_others(const View& seen, Facing facing) const {
    const auto place = [&](std::optional<Cell> cell, Figure figure, Direction looks) {
        if (cell) paint_figure(figure, middle(*cell), pitch_ * 1.06F, looks);
    };
    place(seen.roadster, Figure::Roadster, Direction::East);
    place(seen.yugo, Figure::Yugo, Direction::East);
    place(seen.pinto, Figure::Pinto, Direction::East);
    place(seen.elon, seen.elon_awake ? Figure::ElonAwake : Figure::ElonAsleep, facing.elon);
}

void RoomMap::paint_player(const View& seen, ImVec2 place, Facing facing) const {
    const Figure player = seen.result == Result::Starman ? Figure::Starman : Figure::Player;
    // In a car, the player is smaller and stands clear of it.
    const bool in_a_car =
        seen.player == seen.roadster || seen.player == seen.yugo || seen.player == seen.pinto;
    paint_figure(player, place - ImVec2{0, pitch_ * (in_a_car ? 0.4F : 0.08F)},
                 pitch_ * (in_a_car ? 0.75F : 1.14F), facing.player);
}

} // namespace glassbox::gui
