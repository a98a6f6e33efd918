#include "gui/roadster/room_map.hpp"

#include "roadster/coach/grid.hpp"

#include <cmath>

namespace glassbox::gui {

using namespace roadster;

namespace {

ImVec2 as_point(Cell cell) {
    return {static_cast<float>(cell.x), static_cast<float>(cell.y)};
}

float seam_width() {
    return std::max(std::floor(em(0.07F)), 1.0F);
}

float label_size(float pitch) {
    return std::clamp(pitch * 0.5F, std::min(em(0.75F), pitch * 0.95F), em(1.6F));
}

} // namespace

RoomMap RoomMap::fit(Box area, int size) {
    const auto cells = static_cast<float>(size);
    const float side = std::min(area.size().x, area.size().y);
    const float margin = std::round(label_size(side / cells) * 1.4F);
    const float pitch = std::max(std::floor((side - margin) / cells), 2.0F);
    const float half = ((pitch * cells) - margin) / 2;
    return {{std::floor(area.centre().x - half), std::floor(area.centre().y - half)}, pitch, size};
}

RoomMap RoomMap::close_up(Box square, int size, Cell middle) {
    const float pitch = std::max(std::floor(square.size().x / 3), 2.0F);
    return {square.min - ((as_point(middle) - ImVec2{1, 1}) * pitch), pitch, size};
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

void RoomMap::paint_floor(Lights lights) const {
    const Box all = floor();
    const Colour seam = lights == Lights::On ? room_colour::lit_seam : room_colour::dark_seam;
    fill(all, lights == Lights::On ? room_colour::lit : room_colour::dark);
    for (int line = 1; line < size_; ++line) {
        const ImVec2 corner = box({line, line}).min;
        fill({{corner.x, all.min.y}, {corner.x + seam_width(), all.max.y}}, seam);
        fill({{all.min.x, corner.y}, {all.max.x, corner.y + seam_width()}}, seam);
    }
    outline(all.inset(-1), palette().line);
}

void RoomMap::paint_labels(Cell player) const {
    const float size = label_size(pitch_);
    const int every = size < em(0.6F) ? 2 : 1; // Crowded labels make way for each other.
    const auto pen = [&](bool is_players) {
        return Pen{is_players ? palette().text : palette().muted, every > 1 ? em(0.6F) : size,
                   is_players ? theme().bold : nullptr};
    };
    for (int line = 0; line < size_; line += every) {
        const ImVec2 at = middle({line, line});
        const char letter = static_cast<char>('A' + line);
        write({at.x, corner_.y - (size * 0.75F)}, centre, {&letter, 1}, pen(line == player.x));
        write({corner_.x - (size * 0.35F), at.y}, right, std::to_string(line + 1), pen(line == player.y));
    }
}

void RoomMap::paint_tile(Cell cell, Colour colour) const {
    fill({box(cell).min + ImVec2{seam_width(), seam_width()}, box(cell).max}, colour);
}

void RoomMap::paint_torchlight(Cell player) const {
    coach::for_each_cell_near(player, sight_reach, size_, [&](Cell cell) {
        paint_tile(cell, walk(cell, player) == 2 ? faded(room_colour::torch, 0.86F) : room_colour::torch);
    });
}

void RoomMap::paint_step(Cell from, Cell to, Colour colour, float age) const {
    const Colour paint = faded(colour, 1 - (0.75F * age));
    const float width = std::max(std::round(pitch_ * 0.1F), 1.0F);
    canvas().AddLine(middle(from), middle(to), paint, width);
    canvas().AddCircleFilled(middle(from) + ImVec2{0.5F, 0.5F}, width * 1.2F, paint);
}

void RoomMap::paint_figures(const View& seen, ImVec2 player_at) const {
    const auto place = [&](std::optional<Cell> cell, Figure figure) {
        if (cell) paint_figure(figure, middle(*cell), pitch_);
    };
    const Figure player = seen.result == Result::Starman ? Figure::Starman : Figure::Player;
    const bool in_a_car =
        seen.player == seen.roadster || seen.player == seen.yugo || seen.player == seen.pinto;
    if (in_a_car) paint_figure(player, player_at - ImVec2{pitch_ * 0.06F, pitch_ * 0.17F}, pitch_ * 0.7F);
    place(seen.roadster, Figure::Roadster);
    place(seen.yugo, Figure::Yugo);
    place(seen.pinto, Figure::Pinto);
    place(seen.elon, seen.elon_awake ? Figure::ElonAwake : Figure::ElonAsleep);
    if (!in_a_car) paint_figure(player, player_at, pitch_);
}

} // namespace glassbox::gui
