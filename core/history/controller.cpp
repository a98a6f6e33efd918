#include "history/controller.hpp"

#include <algorithm>
#include <chrono>

namespace glassbox {
namespace {

/// A game has begun once a move was made, even if that move has been undone and replaced.
bool has_begun(const Timeline& timeline) {
    return timeline.game_progress_at(timeline.last()).turns > 0 || !timeline.replaced_lines().empty();
}

/// The time now, but later than `other` even where the clock is coarse.
std::int64_t time_after(std::int64_t other) {
    const std::chrono::system_clock::duration now = std::chrono::system_clock::now().time_since_epoch();
    return std::max<std::int64_t>(floor<std::chrono::microseconds>(now).count(), other + 1);
}

OpenGame newly_opened(std::unique_ptr<Timeline> timeline) {
    GameStatus status{.assisted = timeline->origin() == Origin::Hand,
                      .counted = timeline->has_ended() ? Counted::Yes : Counted::No,
                      .last_used = time_after(0)};
    return {.timeline = std::move(timeline), .status = std::move(status)};
}

/// Two games with the same name have the same secret, or a part of it. The name is a hash, because it is
/// stored.
std::string name_of_deal(const Timeline& timeline) {
    const std::string setup = timeline.origin() == Origin::Dealt ? "" : timeline.describe_setup();
    return text::format("{:08x}-", text::fnv1a(text::format("{} {}", timeline.seed(), setup)));
}

} // namespace

Controller::Controller(std::unique_ptr<Timeline> first, Bookkeeping books)
    : game_(newly_opened(std::move(first))), books_(std::move(books)) {}

RecordMetadata Controller::metadata(std::string_view own_name) const {
    const bool is_own = status().played_here || status().player.empty();
    return {.assisted = status().assisted, .name = is_own ? std::string(own_name) : status().player};
}

std::string Controller::record(char separator, std::string_view own_name) const {
    return write_record(timeline(), metadata(own_name), separator);
}

void Controller::resume(OpenGame game) {
    game_ = std::move(game);
    check_deal();
}

void Controller::sync() {
    books_.refresh(game_);
    check_deal();
    books_.store(game_);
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
    books_.refresh(game_);
    return change_line(timeline().cursor() < timeline().last(), move);
}

Expected<void> Controller::change_line(bool rewrites_the_past,
                                       const std::function<Expected<void>()>& change) {
    GameStatus& status = game_.status;
    check_deal();
    if (rewrites_the_past && timeline().has_ended() && !status.assisted)
        status.unaided_line = digest(timeline());
    return change().transform([&] {
        if (rewrites_the_past) status.mark_assisted();
        if (!status.unaided_line.empty() && timeline().has_ended() &&
            digest(timeline()) == status.unaided_line)
            status.assisted = false;
        later_.clear();
        if (timeline().last() == 1) check_deal();
        if (!has_begun(timeline())) return;
        status.played_here = true;
        take_back_quit();
        if (timeline().has_ended() && std::exchange(status.counted, Counted::Yes) == Counted::No)
            books_.count(game_);
    });
}

void Controller::take_back_quit() {
    if (status().counted != Counted::AsLeft) return;
    books_.take_back(status().id);
    game_.status.counted = Counted::No;
}

void Controller::mark_assisted() {
    if (!timeline().has_ended()) game_.status.mark_assisted();
    check_deal(true);
}

void Controller::disown_earlier_tries() {
    if (!std::exchange(game_.status.is_only_second_try, false)) return;
    game_.status.assisted = false;
    const std::string deal = name_of_deal(timeline());
    std::erase_if(seen_, [&](const std::string& word) { return word.starts_with(deal); });
    check_deal();
}

/// Notes that this game has told something of its deal, and marks it if another game has.
void Controller::check_deal(bool has_looked) {
    const std::string deal = name_of_deal(timeline());
    const std::string own = deal + write_game_id(status().id);
    bool is_noted = false;
    for (const std::string& word : seen_) {
        if (!word.starts_with(deal)) continue;
        is_noted = is_noted || word == own;
        if (word != own && !timeline().has_ended() && !status().assisted)
            game_.status.assisted = game_.status.is_only_second_try = true;
    }
    if (is_noted || !(has_looked || timeline().last() > 0 || timeline().origin() == Origin::Hand)) return;
    seen_.push_back(own);
    if (seen_.size() > max_seen) seen_.erase(seen_.begin(), seen_.end() - max_seen);
}

void Controller::undo() {
    const auto has_moves = [](const OpenGame& replaced) { return replaced.timeline->last() > 0; };
    const bool opening_was_last =
        timeline().is_watched() && !status().played_here && std::ranges::any_of(earlier_, has_moves);
    if (timeline().cursor() == 0 || opening_was_last) return switch_game(earlier_, later_);
    mark_assisted();
    seek(timeline().cursor() - 1);
}

void Controller::redo() {
    if (timeline().cursor() == timeline().last()) return switch_game(later_, earlier_);
    seek(timeline().cursor() + 1);
}

// Replacing the game.

Expected<void> Controller::start(Seed seed, std::span<const text::Pair> settings) {
    return timeline().kind().start(seed, settings).transform(std::bind_front(&Controller::start_game, this));
}

void Controller::start(Seed seed) {
    start_game(timeline().kind().start(seed, timeline().rules()).value());
}

void Controller::restart() {
    start_game(timeline().restarted());
}

void Controller::start_game(std::unique_ptr<Timeline> next) {
    later_.clear();
    replace(newly_opened(std::move(next)), earlier_, IfUnderWay::GiveUp);
}

void Controller::open(Record record) {
    OpenGame opened = newly_opened(std::move(record.timeline));
    if (record.metadata.assisted) opened.status.assisted = true;
    if (opened.timeline->last() > 0) {
        opened.timeline->set_watched(true);
        opened.status.player = std::move(record.metadata.name);
    }
    take_up(std::move(opened));
}

void Controller::take_up(OpenGame game) {
    const GameId id = game.status.id;
    if (id == status().id) return take_back_quit();
    later_.clear();
    std::erase_if(earlier_, [id](const OpenGame& replaced) { return replaced.status.id == id; });
    replace(std::move(game), earlier_, IfUnderWay::Wait);
}

void Controller::go_back_to(GameId id) {
    for (ReplacedGames* games : {&earlier_, &later_})
        for (OpenGame& replaced : *games)
            if (replaced.status.id == id) return take_up(std::move(replaced));
}

void Controller::switch_game(ReplacedGames& from, ReplacedGames& onto) {
    if (from.empty()) return;
    OpenGame wanted = std::move(from.back());
    from.pop_back();
    replace(std::move(wanted), onto, IfUnderWay::Wait);
}

void Controller::replace(OpenGame next, ReplacedGames& onto, IfUnderWay fate) {
    books_.refresh(game_);
    check_deal();
    const bool is_under_way = status().is_under_way();
    if (Timeline& line = *game_.timeline; is_under_way && fate == IfUnderWay::GiveUp) {
        // The history gets the game with its quit. The game itself is kept without.
        const Position cursor = line.cursor();
        line.seek(line.last());
        const bool has_quit = line.quit().has_value();
        books_.count(game_);
        if (has_quit) line.drop_last_move();
        line.seek(cursor);
        game_.status.counted = Counted::AsLeft;
    }
    game_.status.last_used = time_after(status().last_used);
    if (is_under_way) last_interrupted_ = status();
    books_.store(game_);

    books_.refresh(next);
    next.status.last_used = time_after(status().last_used);
    onto.push_back(std::exchange(game_, std::move(next)));
    take_back_quit();
    check_deal();

    // Every state of every game is in memory, so a few very long games are as many as a hundred short ones.
    constexpr Position most_moves = 10 * max_turns;
    Position moves = 0;
    for (const OpenGame& replaced : onto) moves += replaced.timeline->last();
    for (; onto.size() > max_replaced_games || (moves > most_moves && onto.size() > 1); onto.pop_front())
        moves -= onto.front().timeline->last();
}

} // namespace glassbox
