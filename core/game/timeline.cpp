#include "game/timeline.hpp"

#include <algorithm>
#include <atomic>

namespace glassbox {

text::Pairs Timeline::settings_as(Origin wanted) const {
    text::Pairs pairs = rules();
    if (wanted == Origin::Hand) pairs.push_back({std::string(kind().setup.name), write_setup()});
    if (wanted == Origin::Puzzle) pairs.push_back({std::string(puzzle_key), scramble(write_setup())});
    return pairs;
}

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
    for (const std::string_view move : split_moves(wanted.moves))
        if (Expected<void> played = play_written(move, IfRefused::Skip); !played) return played;
    return {};
}

void Timeline::begin_move() {
    if (cursor_ < last()) {
        keep_replaced({.moves = moves(), .fork = cursor_});
        cut_after(cursor_);
    }
    ++cursor_;
    revisions_.push_back(next_revision());
}

void Timeline::cut_after(Position position) {
    drop_states_after(position);
    revisions_.resize(static_cast<std::size_t>(position) + 1);
    seek(cursor_);
}

Revision Timeline::next_revision() {
    static std::atomic<Revision> latest = 0;
    return latest.fetch_add(1, std::memory_order_relaxed) + 1;
}

void Narrator::begin() {
    say(timeline_.kind().title, text::Ink::Bold);
    say(timeline_.kind().help.summary);
    if (is_revealed()) say("Set-up: " + timeline_.describe_setup());
}

Expected<std::vector<std::string_view>> Narrator::read_moves(std::string_view answer) const {
    std::vector<std::string_view> moves = timeline_.split_moves(answer);
    if (moves.empty()) return refuse("Type a move, or q to quit.");
    return moves;
}

} // namespace glassbox
