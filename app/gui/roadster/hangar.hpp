// The room as the player sees it: dark but for the torch, with the tracks of the way so far.
#pragma once

#include "gui/roadster/room_map.hpp"
#include "gui/window/game_window.hpp"
#include "roadster/coach/advice.hpp"
#include "roadster/trail.hpp"

namespace glassbox::gui {

using RoadsterContext = GameContext<roadster::Game>;

/// What the coach has worked out. The coach's page fills it in, and the hangar paints it over the room.
struct Overlay {
    enum class Shows { Roadster, Elon, Nothing };

    std::optional<roadster::coach::Knowledge> knowledge;
    std::optional<roadster::coach::Advice> advice;
    Shows shows = Shows::Roadster;
    int frame = 0; ///< The last frame in which the coach was visible.

    [[nodiscard]] bool is_current(const roadster::View& seen) const;
    void paint(const RoomMap& map) const;
    [[nodiscard]] std::string describe(roadster::Cell cell) const;
};

// The overlay's two signs. The coach's legend shows them too.
void paint_roadster_sign(Box cell);
void paint_danger_sign(Box cell, float strength);

/// A click on a cell beside the player is a move.
class Hangar {
public:
    void draw(const RoadsterContext& context, Box area, const Overlay& overlay);

private:
    void animate(const RoadsterContext& context);
    /// During a step or a bolt, this lies between two cells.
    [[nodiscard]] ImVec2 place_of_player(const RoomMap& map, const roadster::GameViews& views) const;
    void paint_game(const RoomMap& map, const RoadsterContext& context, const Overlay& overlay) const;
    void paint_ending(const RoomMap& map, const roadster::GameViews& views) const;

    Watcher<Moment> moment_;
    Position cursor_ = 0;
    roadster::Trail trail_;
    Animation step_{0.12};
    Animation bolt_{0.5};
    Animation scene_{2.2};
};

/// Draws a widget that explains the marks on the map.
void draw_map_legend();
inline constexpr float map_legend_lines = 4;

} // namespace glassbox::gui
