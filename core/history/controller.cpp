#include "history/controller.hpp"

#include <algorithm>

namespace glassbox {
namespace {

/// Whether the line's last move ends the game, wherever the cursor is.
bool has_ended(const Timeline& timeline) {
    return timeline.game_progress_at(timeline.last()).is_over();
}

/// A game has begun once a move was made, even if that move has been undone and replaced.
bool has_begun(const Timeline& timeline) {
    return timeline.game_progress_at(timeline.last()).turns > 0 || !timeline.replaced_lines().empty();
}

OpenGame newly_opened(std::unique_ptr<Timeline> timeline) {
    GameStatus status{.assisted = timeline->origin() == Origin::Hand, .counted = has_ended(*timeline)};
    return {.timeline = std::move(timeline), .status = std::move(status)};
}

/// Two games with the same name have the same secret. A puzzle's name is its set-up, since puzzles share
/// seeds.
std::string name_of_deal(const Timeline& timeline) {
    return timeline.origin() == Origin::Puzzle ? timeline.describe_setup() : std::to_string(timeline.seed());
}

void mark_assisted_if_playing(OpenGame& game) {
    if (!has_ended(*game.timeline)) game.status.assisted = true;
}

} // namespace

Controller::Controller(std::unique_ptr<Timeline> first, Counting counting)
    : game_(newly_opened(std::move(first))), counting_(std::move(counting)) {}

RecordMetadata Controller::metadata(std::string_view own_name) const {
    const bool is_own = status().played_here || status().player.empty();
    return {.assisted = status().assisted, .name = is_own ? std::string(own_name) : status().player};
}

std::string Controller::record(char separator, std::string_view own_name) const {
    return write_record(timeline(), metadata(own_name), separator);
}

// Moves.

Expected<void> Controller::play_written(std::string_view move) {
    return take_turn([&] { return game_.timeline->play_written(move, IfRefused::Fail); });
}

Expected<void> Controller::quit() {
    return make_move([this] { return game_.timeline->quit(); });
}

Expected<void> Controller::bring_back(std::size_t line) {
    return change_line(true, [&] { return game_.timeline->bring_back(line); });
}

Expected<void> Controller::take_turn(const std::function<Expected<void>()>& move) {
    if (timeline().game_progress().turns >= max_turns) return refuse("the game is too long to go on");
    return make_move(move);
}

Expected<void> Controller::make_move(const std::function<Expected<void>()>& move) {
    return change_line(timeline().cursor() < timeline().last(), move);
}

Expected<void> Controller::change_line(bool rewrites_the_past,
                                       const std::function<Expected<void>()>& change) {
    GameStatus& status = game_.status;
    if (rewrites_the_past && has_ended(timeline()) && !status.assisted)
        status.unaided_line = digest(timeline());
    return change().transform([&] {
        if (rewrites_the_past) status.assisted = true;
        if (!status.unaided_line.empty() && has_ended(timeline()) &&
            digest(timeline()) == status.unaided_line)
            status.assisted = false;
        status.played_here = true;
        later_.clear();
        mark_replaced_games_on_this_deal();
        count_if_over();
    });
}

bool Controller::count_if_over() {
    if (status().counted || !has_ended(timeline()) || !has_begun(timeline())) return false;
    game_.status.counted = true;
    counting_.count(timeline(), status());
    return true;
}

void Controller::mark_assisted() {
    mark_assisted_if_playing(game_);
    mark_replaced_games_on_this_deal();
}

/// What the player learns in this game would help in a replaced game on the same deal, if undo brought it
/// back.
void Controller::mark_replaced_games_on_this_deal() {
    const std::string deal = name_of_deal(timeline());
    for (ReplacedGames* games : {&earlier_, &later_})
        for (ReplacedGame& replaced : *games)
            if (name_of_deal(*replaced.game.timeline) == deal) mark_assisted_if_playing(replaced.game);
}

void Controller::undo() {
    const auto has_moves = [](const ReplacedGame& replaced) { return replaced.game.timeline->last() > 0; };
    const bool opening_was_last = !status().played_here && std::ranges::any_of(earlier_, has_moves);
    if (timeline().cursor() == 0 || opening_was_last) return switch_game(earlier_, later_);
    mark_assisted_if_playing(game_);
    seek(timeline().cursor() - 1);
}

void Controller::redo() {
    if (timeline().cursor() == timeline().last()) return switch_game(later_, earlier_);
    seek(timeline().cursor() + 1);
}

// Replacing the game.

Expected<void> Controller::start(Seed seed, std::span<const text::Pair> settings) {
    return timeline().kind().start(seed, settings).transform([this](std::unique_ptr<Timeline> next) {
        replace(std::move(next));
    });
}

void Controller::start(Seed seed) {
    replace(timeline().kind().start(seed, timeline().rules()).value());
}

void Controller::restart() {
    replace(timeline().restarted());
    mark_assisted_if_playing(game_);
}

void Controller::open(Record record) {
    replace(std::move(record.timeline));
    if (record.metadata.assisted) game_.status.assisted = true;
    if (timeline().last() == 0) return;
    game_.status.watched = true;
    game_.status.player = std::move(record.metadata.name);
    mark_replaced_games_on_this_deal();
}

void Controller::replace(std::unique_ptr<Timeline> next) {
    later_.clear();
    put_aside(earlier_);
    game_ = newly_opened(std::move(next));
    if (known_deals_.contains(name_of_deal(timeline()))) mark_assisted_if_playing(game_);
}

void Controller::put_aside(ReplacedGames& onto) {
    Timeline& line = *game_.timeline;
    bool counts_as_quit = false;
    if (status().played_here && !status().counted) {
        // The history gets the game with its quit. The game itself is kept without.
        const Position cursor = line.cursor();
        line.seek(line.last());
        const bool has_quit = line.quit().has_value();
        counts_as_quit = count_if_over();
        if (has_quit) line.drop_last_move();
        line.seek(cursor);
    }
    if (counts_as_quit) ++games_left_half_way_;
    if (line.last() > 0 || status().assisted) known_deals_.insert(name_of_deal(line));
    onto.push_back({.game = std::move(game_), .counts_as_quit = counts_as_quit});

    // Every state of every game is in memory, so a few very long games are as many as a hundred short ones.
    constexpr Position most_moves = 10 * max_turns;
    Position moves = 0;
    for (const ReplacedGame& replaced : onto) moves += replaced.game.timeline->last();
    for (; onto.size() > max_replaced_games || (moves > most_moves && onto.size() > 1); onto.pop_front())
        moves -= onto.front().game.timeline->last();
}

void Controller::switch_game(ReplacedGames& from, ReplacedGames& onto) {
    if (from.empty()) return;
    ReplacedGame wanted = std::move(from.back());
    from.pop_back();
    // Take it back before the current game is counted, while its line is likely still the history's last.
    if (wanted.counts_as_quit) {
        counting_.take_back(wanted.game.status.id);
        wanted.game.status.counted = false;
    }
    put_aside(onto);
    game_ = std::move(wanted.game);
}

} // namespace glassbox
