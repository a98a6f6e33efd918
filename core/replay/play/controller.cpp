#include "replay/play/controller.hpp"

namespace glassbox::replay {
namespace {

/// Wherever the cursor is.
bool has_ended(const Timeline& timeline) {
    return timeline.standing_at(timeline.last()).is_over();
}

} // namespace

Controller::Controller(std::unique_ptr<Timeline> first, OnEnd on_end)
    : timeline_(std::move(first)), on_end_(std::move(on_end)),
      status_{.assisted = timeline_->placed_by_hand(), .counted = has_ended(*timeline_)} {}

std::string Controller::record(char separator) const {
    return write_record(*timeline_, {.assisted = status_.assisted}, separator);
}

Expected<void> Controller::start(Seed seed, std::span<const text::Pair> settings) {
    return timeline_->kind().start(seed, settings).transform([this](std::unique_ptr<Timeline> next) {
        replace(std::move(next));
    });
}

void Controller::start(Seed seed) {
    replace(timeline_->kind().start(seed, timeline_->rules()).value());
}

void Controller::restart() {
    replace(timeline_->kind().start(timeline_->seed(), timeline_->settings()).value());
    mark_assisted();
}

void Controller::open(Record record) {
    replace(std::move(record.timeline));
    if (record.remarks.assisted) mark_assisted();
    status_.counted = has_ended(*timeline_);
}

void Controller::resume(std::unique_ptr<Timeline> timeline, GameStatus status) {
    timeline_ = std::move(timeline);
    status_ = status;
}

Expected<void> Controller::play_written(std::string_view move) {
    return take_turn([&] { return timeline_->play_written(move, IfRefused::Fail); });
}

Expected<void> Controller::quit() {
    return make_move([this] { return timeline_->quit(); });
}

void Controller::undo() {
    if (timeline_->cursor() == 0) return;
    mark_assisted();
    seek(timeline_->cursor() - 1);
}

Expected<void> Controller::bring_back(std::size_t line) {
    return timeline_->bring_back(line);
}

Expected<void> Controller::take_turn(const std::function<Expected<void>()>& move) {
    if (timeline_->standing().turns >= max_turns) return refuse("the game is too long to go on");
    return make_move(move);
}

Expected<void> Controller::make_move(const std::function<Expected<void>()>& move) {
    const bool in_the_past = timeline_->cursor() < timeline_->last();
    return move().transform([&] {
        if (in_the_past) mark_assisted();
        status_.played_here = true;
        count_if_over();
    });
}

void Controller::count_if_over() {
    const Standing now = timeline_->standing();
    if (!now.is_over() || now.turns == 0 || status_.counted) return;
    status_.counted = true;
    on_end_(*timeline_, status_.assisted);
}

void Controller::replace(std::unique_ptr<Timeline> next) {
    timeline_->seek(timeline_->last());
    if (status_.played_here && timeline_->quit()) count_if_over();
    if (timeline_->last() > 0 || status_.assisted) known_seeds_.insert(timeline_->seed());
    timeline_ = std::move(next);
    status_ = {.assisted = timeline_->placed_by_hand() || known_seeds_.contains(timeline_->seed())};
}

} // namespace glassbox::replay
