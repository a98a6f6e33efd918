#include "replay/timeline.hpp"

#include <algorithm>
#include <atomic>

namespace glassbox::replay {

void Timeline::seek(Position position) {
    cursor_ = std::clamp(position, 0, last());
}

void Timeline::keep_replaced(ReplacedLine line) {
    if (line.moves.empty()) return;
    std::erase_if(replaced_, [&](const ReplacedLine& kept) { return kept.moves == line.moves; });
    replaced_.insert(replaced_.begin(), std::move(line));
    if (replaced_.size() > max_replaced_lines) replaced_.pop_back();
}

Expected<void> Timeline::bring_back(std::size_t index) {
    if (index >= replaced_.size()) return refuse("there is no such line");
    const ReplacedLine wanted = std::move(replaced_[index]);
    replaced_.erase(replaced_.begin() + static_cast<std::ptrdiff_t>(index));
    keep_replaced({.moves = moves(), .fork = wanted.fork});
    cut_after(0);
    cursor_ = 0;
    revision_ = next_revision();
    for (const std::string_view move : kind().split_moves(wanted.moves))
        if (Expected<void> played = play_written(move); !played) return played;
    return {};
}

void Timeline::begin_move() {
    if (cursor_ < last()) {
        keep_replaced({.moves = moves(), .fork = cursor_});
        cut_after(cursor_);
    }
    ++cursor_;
    revision_ = next_revision();
}

std::uint64_t Timeline::next_revision() {
    static std::atomic<std::uint64_t> latest = 0;
    return latest.fetch_add(1, std::memory_order_relaxed) + 1;
}

} // namespace glassbox::replay
