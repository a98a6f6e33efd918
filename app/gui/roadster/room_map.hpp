// The room on the screen: where each cell is, and how floor, paths and figures are painted on it.
#pragma once

#include "glassbox/roadster/engine.hpp"
#include "gui/roadster/figures.hpp"

#include <optional>

namespace glassbox::gui {

/// The hangar is dark in both themes.
namespace room_colour {
inline constexpr Colour dark = rgb(0x080b12);
inline constexpr Colour dark_seam = rgb(0x1c2333);
inline constexpr Colour visited = rgb(0x1d283d);
inline constexpr Colour lit = rgb(0xb4bed1);
inline constexpr Colour lit_seam = rgb(0x98a3b9);
inline constexpr Colour lit_visited = rgb(0xccd4e3);
inline constexpr Colour torch = rgb(0xecdca8);
inline constexpr Colour warmer = rgb(0xdb6a12);
inline constexpr Colour colder = rgb(0x2f7fe0);
inline constexpr Colour elon = rgb(0x9c3fe0);
inline constexpr Colour roadster = rgb(0xff5a6a);
} // namespace room_colour

enum class Lights { Off, On };

class RoomMap {
public:
    /// The largest room that fits in `area` with its letters and numbers.
    [[nodiscard]] static RoomMap fit(Box area, int size);
    /// Only the 3 by 3 around `middle`, filling a square.
    [[nodiscard]] static RoomMap close_up(Box square, int size, roadster::Cell middle);

    [[nodiscard]] float pitch() const { return pitch_; }
    [[nodiscard]] Box box(roadster::Cell cell) const;
    [[nodiscard]] ImVec2 middle(roadster::Cell cell) const { return box(cell).centre(); }
    /// Of the cells within `reach` of `cell`, as far as they are inside the room.
    [[nodiscard]] Box box_around(roadster::Cell cell, int reach) const;
    [[nodiscard]] Box floor() const { return box_around({}, size_); }
    [[nodiscard]] std::optional<roadster::Cell> cell_at(ImVec2 point) const;

    void paint_floor(Lights lights) const;
    void paint_labels(roadster::Cell player) const;
    void paint_tile(roadster::Cell cell, Colour colour) const;
    void paint_torchlight(roadster::Cell player) const;
    /// `age` runs from 0, for the latest step, to 1.
    void paint_step(roadster::Cell from, roadster::Cell to, Colour colour, float age) const;
    /// All that `seen` holds. The player stands at `player_at`, which may lie between cells.
    void paint_figures(const roadster::View& seen, ImVec2 player_at) const;

private:
    RoomMap(ImVec2 corner, float pitch, int size) : corner_(corner), pitch_(pitch), size_(size) {}

    ImVec2 corner_;
    float pitch_;
    int size_;
};

} // namespace glassbox::gui
