// Replays a game by moving its cursor on a timer.
#pragma once

#include "gui/model/workspace.hpp"

#include <map>
#include <optional>

namespace glassbox::gui {

/// An index into a game's `breakpoints`; empty to run to the end.
using Breakpoint = std::optional<std::size_t>;

/// The first position after the cursor that has the event, or else the last one.
[[nodiscard]] Position next_stop(const Timeline& timeline, Breakpoint breakpoint);

class Playback {
public:
    static constexpr int max_speed = 30;

    /// Plays the active game from its cursor, or from the start if the cursor is at the end.
    void start(Workspace& workspace, Breakpoint until = {});
    /// Stops, or else plays up to the game's breakpoint.
    void play_or_pause(Workspace& workspace);
    void stop() { game_ = nullptr; }
    [[nodiscard]] bool running() const { return game_ != nullptr; }

    /// Moves the cursor for the time that has passed, and says how long it is until the next move.
    std::optional<double> advance(Workspace& workspace, double now);

    [[nodiscard]] Breakpoint breakpoint(const GameKind& kind) const;
    void set_breakpoint(const GameKind& kind, Breakpoint chosen) { breakpoints_[&kind] = chosen; }

    int moves_per_second = 3;

private:
    std::map<const GameKind*, Breakpoint> breakpoints_;
    const GameKind* game_ = nullptr;
    Moment expected_; ///< Where playback last left the game.
    Position stop_at_ = 0;
    std::optional<double> last_move_time_;
};

} // namespace glassbox::gui
