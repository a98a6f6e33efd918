#include "gui/model/playback.hpp"

#include <algorithm>

namespace glassbox::gui {

Position next_stop(const Timeline& timeline, Breakpoint breakpoint) {
    if (breakpoint)
        for (Position position = timeline.cursor() + 1; position < timeline.last(); ++position)
            if (timeline.breaks_at(position, *breakpoint)) return position;
    return timeline.last();
}

void Playback::start(Workspace& workspace, Breakpoint until) {
    game_ = &workspace.active_game();
    const Timeline& timeline = workspace.game(*game_).timeline();
    if (timeline.cursor() == timeline.last())
        workspace.change_game(*game_, [](Controller& game) { game.seek(0); });
    expected_ = timeline.moment();
    stop_at_ = next_stop(timeline, until);
    last_move_time_.reset();
}

void Playback::play_or_pause(Workspace& workspace) {
    if (running()) return stop();
    start(workspace, breakpoint(workspace.active_game()));
}

Breakpoint Playback::breakpoint(const GameKind& kind) const {
    const auto found = breakpoints_.find(&kind);
    return found == breakpoints_.end() ? Breakpoint{} : found->second;
}

std::optional<double> Playback::advance(Workspace& workspace, double now) {
    if (!running()) return std::nullopt;
    const Timeline& timeline = workspace.game(*game_).timeline();
    // A move, a seek or another game means that the user has taken over.
    const bool taken_over = timeline.moment() != expected_ || &workspace.active_game() != game_;
    const double interval = 1.0 / moves_per_second;
    if (!last_move_time_) last_move_time_ = now;
    if (!taken_over && now >= *last_move_time_ + interval) {
        workspace.change_game(*game_, [this](Controller& game) { game.seek(++expected_.cursor); });
        last_move_time_ = std::max(*last_move_time_ + interval, now - interval);
    }
    if (taken_over || expected_.cursor >= stop_at_) stop();
    return running() ? *last_move_time_ + interval - now : 0;
}

} // namespace glassbox::gui
