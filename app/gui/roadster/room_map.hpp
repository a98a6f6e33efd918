// The room on the screen: where each cell is, and how the building and what stands in it are painted.
#pragma once

#include "gui/roadster/figures.hpp"
#include "roadster/game.hpp"

#include <optional>

namespace glassbox::gui {

/// The hangar looks the same in both themes.
namespace room_colour {
inline constexpr Colour night = rgb(0x070b1a);
inline constexpr Colour wall = rgb(0x252d42);
inline constexpr Colour wall_ink = rgb(0xb0bace);
inline constexpr Colour concrete = rgb(0xc3c4c4);
inline constexpr Colour paint = rgb(0xf0bf2e);
inline constexpr Colour torch = rgb(0xffdf8a);
inline constexpr Colour warmer = rgb(0xff8a24);
inline constexpr Colour colder = rgb(0x3f9cff);
inline constexpr Colour alarm = rgb(0xff2b38);
inline constexpr Colour elon = rgb(0xa44be8);
inline constexpr Colour roadster = rgb(0xff5a6a);
inline constexpr Colour safe = rgb(0x1fb85a);
} // namespace room_colour

/// Which way the player and Elon are looking.
struct Facing {
    roadster::Direction player = roadster::Direction::South;
    roadster::Direction elon = roadster::Direction::South;
};

/// Each faces the way of their last step. Elon's step is hidden state.
[[nodiscard]] Facing true_facing(const roadster::GameTimeline& revealed);

/// The unit vector of that direction, in screen coordinates.
[[nodiscard]] ImVec2 unit_towards(roadster::Direction direction);
/// The direction along the axis on which the two cells are further apart.
[[nodiscard]] roadster::Direction direction_between(roadster::Cell from, roadster::Cell to);

class RoomMap {
public:
    /// The largest room that fits in `area` with its walls, at the top of it.
    RoomMap(Box area, int size);

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] Box box(roadster::Cell cell) const;
    [[nodiscard]] ImVec2 middle(roadster::Cell cell) const { return box(cell).centre(); }
    /// The box of the cells within `reach` of `cell`, as far as they are inside the room.
    [[nodiscard]] Box box_around(roadster::Cell cell, int reach) const;
    [[nodiscard]] Box floor() const { return box_around({}, size_); }
    [[nodiscard]] std::optional<roadster::Cell> cell_at(ImVec2 point) const;
    /// The width in pixels of a line this many cells wide. It is never too thin to see.
    [[nodiscard]] float stroke(float cells) const { return std::max(pitch_ * cells, 1.0F); }

    /// Also paints the row and column labels, and highlights the player's.
    void paint_walls(roadster::Cell player) const;
    /// Paints the floor fully lit. Its markings are the same in every game, so they give nothing away.
    void paint_floor() const;
    void paint_seams(Colour colour) const;
    /// Paints those of the cars and Elon that `seen` knows about.
    void paint_others(const roadster::View& seen, Facing facing) const;
    /// `place` may lie between cells.
    void paint_player(const roadster::View& seen, ImVec2 place, Facing facing) const;

private:
    void paint_markings() const;

    int size_;
    float label_size_;
    float pitch_;
    Box building_;
    ImVec2 corner_; ///< The floor's top left corner.
};

} // namespace glassbox::gui
