// What the clues so far imply, and what to do about it.
#include "gui/mastermind/analysis.hpp"
#include "gui/mastermind/coach_figures.hpp"
#include "gui/mastermind/offer.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/mastermind/windows.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;

/// Short, because the coach thinks again after every move.
constexpr Seconds patience{8};

class CoachWindow final : public GameWindow<Game> {
public:
    explicit CoachWindow(std::shared_ptr<const Draft> draft) : draft_(std::move(draft)) {}

private:
    void draw(const MastermindContext& context) override {
        const View seen = context.views.now();
        const bool is_over = seen.result != Result::Playing;
        const bool user_took_over =
            moment_.changed(context.views.moment()) && !std::exchange(just_played_, false);
        if (user_took_over || is_over) next_play_.reset();
        // The other strategies sample where they would be slow.
        const Expected<void> optimal = check_offered(seen.rules, Strategy::Optimal, patience);
        if (!optimal && strategy_ == Strategy::Optimal) strategy_ = Strategy::Minimax;
        analysis_.follow(context.views, strategy_, context.requests);

        const Deduction* deduction = analysis_.deduction();
        if (deduction != nullptr) draw_counts(*deduction);
        if (deduction != nullptr && !is_over) draw_verdict(*deduction, draft_->beginning());

        section(is_over ? "Review" : "Suggestion");
        choose_strategy(optimal);
        if (is_over) {
            show_review(seen.turns);
        } else {
            show_suggestion(context);
        }
        if (deduction == nullptr) return;
        section("Likely digits");
        draw_likelihoods(*deduction);
        if (!is_over) show_split(seen.rules);
        section("Possible codes");
        draw_codes(deduction->remaining());
    }

    void choose_strategy(const Expected<void>& optimal) {
        static_assert(all_strategies.back() == Strategy::Optimal);
        const std::span names = std::span(strategy_names).first(strategy_names.size() - (optimal ? 0 : 1));
        caption("Strategy", em(8));
        if (choose("##strategy", names, strategy_)) next_play_.reset();
        tooltip(text::format("It plays {}.{}", describe(strategy_),
                             optimal ? "" : "\n" + text::sentence(optimal.error().message)));
    }

    /// Gives the task's result, and until then shows its progress, or offers to start it again.
    template <class Value>
    const Value* result_of(Task<Value>& task) {
        const Value* result = task.show();
        if (result == nullptr && !task.running() && button("Think again")) analysis_.think_again();
        return result;
    }

    void show_suggestion(const MastermindContext& context) {
        const Suggestion* suggestion = result_of(analysis_.suggestion());
        if (suggestion == nullptr) return;
        code_widget(suggestion->split.guess, em(2));
        paragraph(suggestion->reason);
        if (suggestion->sampled)
            paragraph("Sampled: this board is too large to weigh every guess against every code.",
                      palette().warm);

        const bool clicked = main_button("Play it");
        just_played_ = plays_by_itself(context.requests) || clicked;
        if (just_played_) context.play(suggestion->split.guess);
    }

    /// Draws the button that lets the strategy play on, and says whether its next move is due.
    bool plays_by_itself(Requests& requests) {
        constexpr double pause = 0.7;
        const double now = ImGui::GetTime();
        if (next_button(next_play_ ? "Stop" : "Let the strategy play"))
            next_play_ = next_play_ ? std::nullopt : std::optional(now);
        if (!next_play_) return false;
        const bool is_due = now >= *next_play_;
        if (is_due) next_play_ = now + pause;
        requests.wake_in(*next_play_ - now);
        return is_due;
    }

    void show_review(int guesses) {
        const std::vector<ReviewedGuess>* reviewed = result_of(analysis_.review());
        if (reviewed == nullptr) return;
        draw_review(*reviewed);
        if (guesses > std::ssize(*reviewed))
            note(text::format("Only the first {} guesses are listed.", reviewed->size()));
    }

    /// Of the typed guess once it is whole, and until then of the suggestion.
    void show_split(const Rules& rules) {
        if (validate(draft_->beginning(), rules)) {
            section("How your guess splits them");
            draw_split(analysis_.split_by(draft_->beginning()));
        } else if (const Suggestion* suggestion = analysis_.suggestion().value()) {
            section("How the suggestion splits them");
            draw_split(suggestion->split);
        }
    }

    std::shared_ptr<const Draft> draft_;
    Strategy strategy_ = Strategy::Minimax;
    Analysis analysis_;
    Watcher<Moment> moment_;
    std::optional<double> next_play_; ///< When the strategy moves next, while it plays by itself.
    bool just_played_ = false;
};

} // namespace

std::unique_ptr<Window> make_mastermind_coach_window(std::shared_ptr<const Draft> draft) {
    return std::make_unique<CoachWindow>(std::move(draft));
}

} // namespace glassbox::gui
