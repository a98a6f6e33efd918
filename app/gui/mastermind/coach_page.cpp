// Mastermind's coach: what the clues so far imply, and what to do about it.
#include "gui/mastermind/pegs.hpp"
#include "gui/mastermind/windows.hpp"
#include "gui/widgets/chart.hpp"
#include "gui/widgets/widgets.hpp"
#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/deduction.hpp"
#include "mastermind/notation.hpp"
#include "support/text.hpp"

#include <ranges>

namespace glassbox::gui {
namespace {

using namespace mastermind;

/// The coach's thinking. It runs in the background, and starts again when the game moves on.
class Analysis {
public:
    static constexpr int most_guesses_reviewed = 50;

    /// Call once a frame, before the rest.
    void update(const GameViews& views, Strategy strategy, Frame& frame) {
        if (subject_.changed({views.moment(), strategy})) start(views, strategy);
        suggestion_.poll(frame);
        review_.poll(frame);
        if (deducing_.poll(frame) && deducing_.value() != nullptr) {
            deduction_ = deducing_.take().value();
            split_.reset();
        }
        if (deduction_ && deduction_->rules() != views.now().rules) deduction_.reset();
    }

    /// Restarts work that failed or was cancelled.
    void think_again() { subject_.forget(); }

    /// The previous deduction stays until the next is ready, so nothing flickers. Null before the first.
    [[nodiscard]] const Deduction* deduction() const { return deduction_ ? &*deduction_ : nullptr; }
    /// How a whole guess splits the codes of `deduction`, which must be there.
    [[nodiscard]] const Split& split_by(const Code& guess) {
        if (!split_ || split_->guess != guess) split_ = split(deduction_->remaining(), guess);
        return *split_;
    }

    /// Runs while the game is being played.
    [[nodiscard]] Task<Suggestion>& suggestion() { return suggestion_; }
    /// Runs once the game is over.
    [[nodiscard]] Task<std::vector<ReviewedGuess>>& review() { return review_; }

private:
    void start(const GameViews& views, Strategy strategy) {
        if (revision_.changed(views.revision()))
            line_ = std::make_shared<const std::vector<Round>>(rounds_until(views, views.last()));
        const View seen = views.now();
        const auto first_rounds = [line = line_](int count) { return std::span(*line).first(count); };

        deducing_.start([=](Progress& progress) {
            return Deduction::from(seen.rules, first_rounds(seen.turns), progress);
        });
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

    Watcher<std::pair<Moment, Strategy>> subject_;
    Watcher<Revision> revision_;
    /// Every round of the line, so that scrubbing need not list them again.
    std::shared_ptr<const std::vector<Round>> line_;

    Task<Deduction> deducing_;
    std::optional<Deduction> deduction_;
    std::optional<Split> split_;
    Task<Suggestion> suggestion_;
    Task<std::vector<ReviewedGuess>> review_;
};

void draw_counts(const Deduction& deduction) {
    constexpr std::size_t most = 12;
    const std::span<const int> counts = deduction.counts();
    heading(text::format("{} still possible", text::counted(counts.back(), "code")), 1.15F);
    if (counts.size() == 1) return;
    std::string line = counts.size() > most ? "By turn: …" : "By turn:";
    for (const int count : counts.last(std::min(counts.size(), most))) line += text::format(" {} ›", count);
    note(line.substr(0, line.rfind(' ')));
}

void draw_likelihoods(const Deduction& deduction) {
    const Rules& rules = deduction.rules();
    const float width =
        std::min(ImGui::GetContentRegionAvail().x - em(3.4F), em(3.4F) * static_cast<float>(rules.colours));
    const ImVec2 size{width / static_cast<float>(rules.colours), em(1.5F)};
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const auto box_at = [&](int digit, int row) {
        return Box::at(corner + ImVec2{em(3.4F) + (size.x * static_cast<float>(digit - 1)),
                                       size.y * static_cast<float>(row)},
                       size);
    };
    for (int digit = 1; digit <= rules.colours; ++digit) {
        paint_peg(box_at(digit, 0).centre(), size.y, static_cast<Digit>(digit));
        for (int position = 0; position < rules.pegs; ++position) {
            const Box box = box_at(digit, position + 1).inset(1);
            const double share = deduction.likelihood(position, static_cast<Digit>(digit));
            if (digit == 1)
                write({corner.x, box.centre().y}, left, text::format("Place {}", position + 1),
                      {palette().muted, em(0.9F)});
            fill(box, palette().raised, em(0.15F));
            fill({{box.min.x, box.max.y - (box.size().y * static_cast<float>(share))}, box.max},
                 palette().selected, em(0.15F));
            const std::string percent = share == 0 ? "–" : text::percent(share);
            write(box.centre(), centre, percent,
                  {share == 0 ? palette().muted : palette().text, std::min(em(0.9F), size.x * 0.42F)});
        }
    }
    ImGui::Dummy(box_at(rules.colours, rules.pegs).max - corner);
    tooltip("The share of the remaining codes that hold each digit in each place.");
}

void draw_codes(std::span<const Code> codes) {
    const float code_width = measure(to_string(codes.front()) + "  ", {.font = theme().mono}).x;
    const int columns = std::max(static_cast<int>((ImGui::GetContentRegionAvail().x - em()) / code_width), 1);
    const int rows = (static_cast<int>(codes.size()) + columns - 1) / columns;
    const float height = std::min(static_cast<float>(rows), 6.0F) * ImGui::GetTextLineHeightWithSpacing();
    if (ImGui::BeginChild("codes", {0, height}))
        visible_rows(rows, [&](int row) {
            std::string line;
            for (const Code& code : codes | std::views::drop(row * columns) | std::views::take(columns))
                line += to_string(code) + "  ";
            mono(line);
        });
    ImGui::EndChild();
}

void draw_split(const Split& parts) {
    Chart chart{.across = "clue: how many O, over how many #", .up = "codes", .height = em(10)};
    for (const Part& part : parts.parts)
        chart.bars.push_back({static_cast<double>(chart.bars.size()), static_cast<double>(part.codes),
                              text::format("{}\n{}", part.clue.exact, part.clue.misplaced)});
    note(text::format("{} leaves {} at worst, {:.1f} on average.", spaced(parts.guess),
                      text::counted(parts.worst, "code"), parts.expected));
    draw_chart(chart);
}

/// Says whether a guess that starts with `typed` can still be the code.
void draw_verdict(const Deduction& deduction, const Code& typed) {
    constexpr std::string_view invitation = "Type a guess to test it against the clues.";
    if (typed.empty()) return note(invitation); // Judging no digits would go through the whole board.
    const Expected<Candidates> verdict = deduction.judge(typed);
    if (!verdict) return note(invitation);
    const std::string digits = spaced(typed) + (typed.size() < deduction.rules().pegs ? " …" : "");
    if (verdict->possible()) return paragraph(digits + " can still be the code.", palette().good);
    paragraph(text::format("{} is ruled out by turn {}.", digits, verdict->ruled_out_by.value_or(0)),
              palette().warm);
}

void draw_review(std::span<const ReviewedGuess> reviewed) {
    if (reviewed.empty()) note("No guess was made.");
    for (int number = 0; const ReviewedGuess& guess : reviewed) {
        heading(text::format("{}.  {}  left {}", ++number, spaced(guess.played.guess),
                             text::counted(guess.codes_after, "code")),
                1, guess.as_good ? palette().good : palette().text);
        note(guess.comment);
    }
}

/// The longest wait for a suggestion. It is short, because the coach thinks again after every move.
constexpr Seconds optimal_patience{8};

class CoachPage final : public GameWindow<Game> {
public:
    explicit CoachPage(std::shared_ptr<const GuessDraft> draft) : draft_(std::move(draft)) {}

private:
    void draw(const MastermindContext& context) override {
        const View seen = context.views.now();
        const bool is_over = seen.result != Result::Playing;
        const bool user_took_over =
            moment_.changed(context.views.moment()) && !std::exchange(just_played_, false);
        if (user_took_over || is_over) next_play_.reset();
        // Only the optimal strategy can be too slow: the others take a sample on a large board.
        const Expected<void> optimal = check_offered(seen.rules, Strategy::Optimal, optimal_patience);
        if (!optimal && strategy_ == Strategy::Optimal) strategy_ = Strategy::Minimax;
        analysis_.update(context.views, strategy_, context.frame);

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
        just_played_ = plays_by_itself(context.frame) || clicked;
        if (just_played_) context.play(suggestion->split.guess);
    }

    /// Draws the button that lets the strategy play on, and says whether its next move is due.
    bool plays_by_itself(Frame& frame) {
        constexpr double pause = 0.7;
        const double now = ImGui::GetTime();
        if (next_button(next_play_ ? "Stop" : "Let the strategy play"))
            next_play_ = next_play_ ? std::nullopt : std::optional(now);
        if (!next_play_) return false;
        const bool is_due = now >= *next_play_;
        if (is_due) next_play_ = now + pause;
        frame.wake_in(*next_play_ - now);
        return is_due;
    }

    void show_review(int guesses) {
        const std::vector<ReviewedGuess>* reviewed = result_of(analysis_.review());
        if (reviewed == nullptr) return;
        draw_review(*reviewed);
        if (guesses > std::ssize(*reviewed))
            note(text::format("Only the first {} guesses are listed.", reviewed->size()));
    }

    /// Shows how the typed guess splits the codes or, until that guess is whole, how the suggestion does.
    void show_split(const Rules& rules) {
        if (validate(draft_->beginning(), rules)) {
            section("How your guess splits them");
            draw_split(analysis_.split_by(draft_->beginning()));
        } else if (const Suggestion* suggestion = analysis_.suggestion().value()) {
            section("How the suggestion splits them");
            draw_split(suggestion->split);
        }
    }

    std::shared_ptr<const GuessDraft> draft_;
    Strategy strategy_ = Strategy::Minimax;
    Analysis analysis_;
    Watcher<Moment> moment_;
    std::optional<double> next_play_; ///< When the strategy moves next, while it plays by itself.
    bool just_played_ = false;
};

} // namespace

std::unique_ptr<Window> make_mastermind_coach_page(std::shared_ptr<const GuessDraft> draft) {
    return std::make_unique<CoachPage>(std::move(draft));
}

} // namespace glassbox::gui
