#include "gui/mastermind/analysis.hpp"

namespace glassbox::gui {

using namespace mastermind;

void Analysis::follow(const GameViews& views, Strategy strategy, Requests& requests) {
    if (subject_.changed({views.moment(), strategy})) start(views, strategy);
    suggestion_.poll(requests);
    review_.poll(requests);
    if (deducing_.poll(requests) && deducing_.value() != nullptr) {
        deduction_ = deducing_.take().value();
        split_.reset();
    }
    if (deduction_ && deduction_->rules() != views.now().rules) deduction_.reset();
}

const Split& Analysis::split_by(const Code& guess) {
    if (!split_ || split_->guess != guess) split_ = split(deduction_->remaining(), guess);
    return *split_;
}

void Analysis::start(const GameViews& views, Strategy strategy) {
    if (revision_.changed(views.revision()))
        line_ = std::make_shared<const std::vector<Round>>(rounds_until(views, views.last()));
    const View seen = views.now();
    const auto first_rounds = [line = line_](int count) { return std::span(*line).first(count); };

    deducing_.start(
        [=](Progress& progress) { return Deduction::from(seen.rules, first_rounds(seen.turns), progress); });
    suggestion_.clear();
    review_.clear();
    if (seen.result == Result::Playing) {
        suggestion_.start([=](Progress& progress) {
            return suggest(seen.rules, first_rounds(seen.turns), strategy, progress);
        });
    } else {
        review_.start([=, count = std::min(seen.turns, most_guesses_reviewed)](Progress& progress) {
            return mastermind::review(seen.rules, first_rounds(count), strategy, progress);
        });
    }
}

} // namespace glassbox::gui
