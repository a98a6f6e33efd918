// What the coach has worked out, painted over the room that is being played in.
#pragma once

#include "gui/roadster/room_map.hpp"
#include "roadster/coach/advice.hpp"

#include <memory>

namespace glassbox::gui {

/// The coach's window fills it in, and the play window paints it.
struct Overlay {
    enum class Shows { Roadster, Elon, Nothing };

    std::optional<roadster::coach::Knowledge> knowledge;
    std::optional<roadster::coach::Advice> advice;
    Shows shows = Shows::Roadster;
    int frame = 0; ///< When the coach was last on show.

    [[nodiscard]] bool is_current(const roadster::View& seen) const;
    void paint(const RoomMap& map) const;
    [[nodiscard]] std::string describe(roadster::Cell cell) const;
};

// The two signs, for the legend too.
void paint_roadster_sign(Box cell);
void paint_danger_sign(Box cell, float strength);

} // namespace glassbox::gui
