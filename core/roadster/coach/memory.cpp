#include "roadster/coach/memory.hpp"

#include <algorithm>

namespace glassbox::roadster::coach {
namespace {

constexpr int moves_a_call = 1024;

/// The gap between two snapshots widens as the game goes on, which keeps them to a few thousand.
int gap_after(Position position) {
    return std::max(16, position / 1024);
}

} // namespace

std::optional<Knowledge> Memory::recall(const GameViews& views) {
    const auto is_on_line = [&](const Snapshot& snapshot) {
        return views.is_on_line(snapshot.position, snapshot.revision);
    };
    while (!kept_.empty() && !is_on_line(kept_.back())) kept_.pop_back();
    if (kept_.empty()) kept_.push_back({0, views.revision_at(0), Knowledge(views.at(0))});

    const Position cursor = views.cursor();
    const Snapshot& nearest = *(std::ranges::upper_bound(kept_, cursor, {}, &Snapshot::position) - 1);
    if (!latest_ || !is_on_line(*latest_) || latest_->position > cursor ||
        latest_->position < nearest.position)
        latest_ = nearest;

    for (int left = moves_a_call; left > 0 && latest_->position < cursor; --left) {
        const Position position = ++latest_->position;
        latest_->revision = views.revision_at(position);
        latest_->knowledge.observe(views.at(position));
        if (position >= kept_.back().position + gap_after(kept_.back().position)) kept_.push_back(*latest_);
    }
    if (latest_->position < cursor) return std::nullopt;
    return latest_->knowledge;
}

} // namespace glassbox::roadster::coach
