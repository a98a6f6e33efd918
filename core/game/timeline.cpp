#include "game/timeline.hpp"

#include <algorithm>
#include <atomic>

namespace glassbox {

namespace {

bool begins_with(const Timeline& game, std::string_view line, std::string_view start) {
    return start.empty() || line == start ||
           (line.starts_with(start) && line.substr(start.size()).starts_with(game.kind().move_separator));
}

} // namespace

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
    // A line that another goes on from has nothing of its own.
    std::erase_if(replaced_,
                  [&](const ReplacedLine& kept) { return begins_with(*this, line.moves, kept.moves); });
    if (has_line(line.moves)) return;
    replaced_.insert(replaced_.begin(), std::move(line));

    std::size_t bytes = 0;
    for (const ReplacedLine& kept : replaced_) bytes += kept.moves.size();
    while (replaced_.size() > max_replaced_lines || bytes > max_replaced_bytes) {
        const std::string current = moves();
        const auto own_length = [&](const ReplacedLine& kept) {
            return kept.moves.end() - std::ranges::mismatch(kept.moves, current).in1;
        };
        const auto least = std::ranges::min_element(replaced_.rbegin(), replaced_.rend(), {}, own_length);
        bytes -= least->moves.size();
        replaced_.erase(std::next(least).base());
    }
}

Position Timeline::fork_of(std::string_view other) const {
    const std::string current = moves();
    const std::vector<std::string_view> own = split_moves(current);
    const std::vector<std::string_view> theirs = split_moves(other);
    return static_cast<Position>(std::ranges::mismatch(own, theirs).in1 - own.begin());
}

bool Timeline::has_line(std::string_view start) const {
    const auto goes_on = [&](const ReplacedLine& line) { return begins_with(*this, line.moves, start); };
    return goes_on({moves()}) || std::ranges::any_of(replaced_, goes_on);
}

Expected<void> Timeline::bring_back(std::size_t index) {
    if (index >= replaced_.size()) return refuse("there is no such line");
    const ReplacedLine wanted = std::move(replaced_[index]);
    replaced_.erase(replaced_.begin() + static_cast<std::ptrdiff_t>(index));
    ReplacedLine old{.moves = moves(), .is_watched = is_watched_};
    cut_after(0);
    for (const std::string_view move : split_moves(wanted.moves))
        if (Expected<void> played = play_written(move, IfRefused::Skip); !played) return played;
    is_watched_ = wanted.is_watched;
    keep_replaced(std::move(old));
    return {};
}

void Timeline::begin_move() {
    if (cursor_ < last()) {
        ReplacedLine old{.moves = moves(), .is_watched = is_watched_};
        cut_after(cursor_);
        keep_replaced(std::move(old));
    }
    is_watched_ = false;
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

void Narrator::recap() {
    say(timeline_.label_at(timeline_.cursor()));
    if (is_revealed()) say("Set-up: " + timeline_.describe_setup());
}

Expected<std::vector<std::string_view>> Narrator::read_moves(std::string_view answer) const {
    std::vector<std::string_view> moves = timeline_.split_moves(answer);
    if (moves.empty()) return refuse("Type a move, or q to quit.");
    return moves;
}

} // namespace glassbox
