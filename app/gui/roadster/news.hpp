#pragma once

#include "gui/roadster/windows.hpp"
#include "roadster/story.hpp"

namespace glassbox::gui {

/// The words beside the room: this turn's headline, how things stand, and the turns before.
class News {
public:
    void draw(const RoadsterContext& context, Box box);
    /// Until the game moves on from this moment.
    void tell_of_wall(Moment moment) { walled_at_ = moment; }

private:
    struct Line {
        int turn = 0;
        roadster::Message message;
    };

    void write_log(const roadster::GameViews& views);
    void draw_log(const RoadsterContext& context) const;

    Watcher<Moment> moment_;
    std::optional<Moment> walled_at_;
    std::vector<Line> log_; ///< The latest turn first.
};

} // namespace glassbox::gui
