// The Mastermind coach's thinking. It happens in the background, and starts again when the game moves on.
#pragma once

#include "gui/frame/task.hpp"
#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/deduction.hpp"
#include "mastermind/game.hpp"

namespace glassbox::gui {

class Analysis {
public:
    static constexpr int most_guesses_reviewed = 50;

    /// Call once a frame, before the rest.
    void follow(const mastermind::GameViews& views, mastermind::Strategy strategy, Requests& requests);
    /// For work that failed or was cancelled.
    void think_again() { subject_.forget(); }

    /// The last one stays for the frame or two that the next one takes. Null before the first.
    [[nodiscard]] const mastermind::Deduction* deduction() const {
        return deduction_ ? &*deduction_ : nullptr;
    }
    /// How a whole guess splits the codes of `deduction`, which must be there.
    [[nodiscard]] const mastermind::Split& split_by(const mastermind::Code& guess);

    /// While the game is played.
    [[nodiscard]] Task<mastermind::Suggestion>& suggestion() { return suggestion_; }
    /// Once it is over.
    [[nodiscard]] Task<std::vector<mastermind::ReviewedGuess>>& review() { return review_; }

private:
    void start(const mastermind::GameViews& views, mastermind::Strategy strategy);

    Watcher<std::pair<Moment, mastermind::Strategy>> subject_;
    Watcher<Revision> revision_;
    /// Every round of the line, so that scrubbing need not list them again.
    std::shared_ptr<const std::vector<mastermind::Round>> line_;

    Task<mastermind::Deduction> deducing_;
    std::optional<mastermind::Deduction> deduction_;
    std::optional<mastermind::Split> split_;
    Task<mastermind::Suggestion> suggestion_;
    Task<std::vector<mastermind::ReviewedGuess>> review_;
};

} // namespace glassbox::gui
