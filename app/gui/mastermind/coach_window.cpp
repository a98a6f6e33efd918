// What the clues so far imply, and what to do about it.
#include "gui/frame/task.hpp"
#include "gui/look/chart.hpp"
#include "gui/look/table.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/mastermind/windows.hpp"
#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/deduction.hpp"

#include <ranges>

namespace glassbox::gui {
namespace {

using namespace mastermind;

void draw_counts(const Deduction& deduction) {
    constexpr std::size_t most = 12;
    const std::span<const int> counts = deduction.counts();
    heading(text::format("{} still possible", text::counted(counts.back(), "code")), 1.15F);
    if (counts.size() == 1) return;
    std::string line = counts.size() > most ? "By round: …" : "By round:";
    for (const int count : counts.last(std::min(counts.size(), most))) line += text::format(" {} ›", count);
    note(line.substr(0, line.rfind(' ')));
}

void draw_likelihoods(const Deduction& deduction, const Rules& rules) {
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
    Chart chart{.across = "clue: how many O, over how many #", .up = "codes", .size = {-1, em(9.5F)}};
    for (const Part& part : parts.parts)
        chart.bars.push_back({static_cast<double>(chart.bars.size()), static_cast<double>(part.codes),
                              text::format("{}\n{}", part.clue.exact, part.clue.misplaced)});
    note(text::format("{} leaves {} at worst, {:.1f} on average.", spaced(parts.guess),
                      text::counted(parts.worst, "code"), parts.expected));
    draw_chart("##split", chart);
}

class CoachWindow final : public GameWindow<Game> {
public:
    explicit CoachWindow(Draft draft) : draft_(std::move(draft)) {}

private:
    void draw(const MastermindSeat& seat) override {
        const View seen = seat.views.now();
        const bool is_over = seen.result != Result::Playing;
        if (moment_.moved_on(seat.views)) think_again();
        keep_thinking(seat);
        if (is_over) next_play_.reset();

        // The last deduction stays on show for the frame or two that the next one takes.
        if (deduced_rules_ != seen.rules) deduction_.reset();
        if (deduction_) draw_counts(*deduction_);
        if (deduction_ && !is_over) draw_verdict();

        section(is_over ? "Review" : "Suggestion");
        caption("Strategy", em(8));
        if (choose("##strategy", strategy_names, strategy_)) think_again();
        tooltip(text::format("It plays {}.", describe(strategy_)));
        if (is_over) {
            draw_review();
        } else {
            draw_suggestion(seat);
        }
        if (!deduction_) return;
        section("Likely digits");
        draw_likelihoods(*deduction_, seen.rules);
        if (!is_over) draw_current_split(seen.rules);
        section("Possible codes");
        draw_codes(deduction_->remaining());
    }

    void think_again() {
        if (!std::exchange(just_played_, false)) next_play_.reset();
        deducing_.clear();
        suggestion_.clear();
        review_.clear();
        needs_thought_ = true;
    }

    /// New work waits for the old to stop, so that scrubbing cannot pile up threads.
    void keep_thinking(const MastermindSeat& seat) {
        suggestion_.poll(seat.requests);
        review_.poll(seat.requests);
        if (deducing_.poll(seat.requests) && deducing_.value() != nullptr) {
            deduction_ = deducing_.take().value();
            deduced_rules_ = seat.views.now().rules;
            typed_split_.reset();
        }
        if (!needs_thought_) return;
        seat.requests.keep_drawing();
        if (deducing_.winding_down() || suggestion_.winding_down() || review_.winding_down()) return;
        needs_thought_ = false;

        if (std::exchange(line_revision_, seat.views.revision()) != seat.views.revision())
            line_ = std::make_shared<const std::vector<Round>>(rounds_until(seat.views, seat.views.last()));
        const View seen = seat.views.now();
        const auto rounds = [line = line_, turns = seen.turns] { return std::span(*line).first(turns); };
        deducing_.start([=](Progress&) { return Deduction::from(seen.rules, rounds()); });
        if (seen.result == Result::Playing) {
            suggestion_.start([=, strategy = strategy_](Progress& progress) {
                return suggest(seen.rules, rounds(), strategy, progress);
            });
        } else {
            review_.start([=, strategy = strategy_](Progress& progress) {
                return review(seen.rules, rounds(), strategy, progress);
            });
        }
    }

    /// Work that failed or was cancelled can be asked for again.
    void offer_retry(bool is_running) {
        if (!is_running && !needs_thought_ && button("Think again")) think_again();
    }

    void draw_verdict() const {
        constexpr std::string_view invitation = "Type a guess to test it against the clues.";
        if (draft_->empty()) return note(invitation); // Judging no digits would go through the whole board.
        const Expected<Verdict> verdict = deduction_->judge(*draft_);
        if (!verdict) return note(invitation);
        const std::string typed = spaced(*draft_) + (draft_->size() < deduced_rules_.pegs ? " …" : "");
        if (verdict->possible()) return paragraph(typed + " can still be the code.", palette().good);
        paragraph(text::format("{} is ruled out by round {}.", typed, verdict->ruled_out_by.value_or(0)),
                  palette().warm);
    }

    void draw_suggestion(const MastermindSeat& seat) {
        constexpr double pause = 0.7;
        const Suggestion* suggestion = suggestion_.show();
        if (suggestion == nullptr) return offer_retry(suggestion_.running());
        code_widget(suggestion->split.guess, em(2));
        paragraph(suggestion->reason);
        if (suggestion->sampled)
            paragraph("Sampled: this board is too large to weigh every guess against every code.",
                      palette().warm);

        bool plays = main_button("Play it");
        if (next_button(next_play_ ? "Stop" : "Let the strategy play"))
            next_play_ = next_play_ ? std::nullopt : std::optional(ImGui::GetTime());
        if (next_play_ && ImGui::GetTime() >= *next_play_) {
            plays = true;
            next_play_ = ImGui::GetTime() + pause;
        }
        if (next_play_) seat.requests.wake_in(*next_play_ - ImGui::GetTime());
        if (plays) seat.play(suggestion->split.guess);
        just_played_ = plays;
    }

    void draw_review() {
        constexpr std::size_t most = 50;
        const std::vector<ReviewedGuess>* reviewed = review_.show();
        if (reviewed == nullptr) return offer_retry(review_.running());
        if (reviewed->empty()) note("No guess was made.");
        for (int number = 0; const ReviewedGuess& guess : *reviewed | std::views::take(most)) {
            heading(text::format("{}.  {}  left {}", ++number, spaced(guess.played.guess),
                                 text::counted(guess.codes_after, "code")),
                    1, guess.as_good ? palette().good : palette().text);
            note(guess.comment);
        }
        if (reviewed->size() > most) note(text::format("Only the first {} guesses are listed.", most));
    }

    /// Of the typed guess once it is whole, and until then of the suggestion.
    void draw_current_split(const Rules& rules) {
        const bool is_whole = validate(*draft_, rules).has_value();
        if (is_whole && (!typed_split_ || typed_split_->guess != *draft_))
            typed_split_ = split(deduction_->remaining(), *draft_);
        if (!is_whole && suggestion_.value() == nullptr) return;
        section(is_whole ? "How your guess splits them" : "How the suggestion splits them");
        draw_split(is_whole ? *typed_split_ : suggestion_.value()->split);
    }

    Draft draft_;
    Moment moment_;
    Strategy strategy_ = Strategy::Minimax;
    bool needs_thought_ = false;
    std::shared_ptr<const std::vector<Round>>
        line_; ///< Every round of the line. The work gets those up to the cursor.
    std::uint64_t line_revision_ = 0;
    Task<Deduction> deducing_;
    std::optional<Deduction> deduction_;
    Rules deduced_rules_;
    std::optional<Split> typed_split_;
    Task<Suggestion> suggestion_;
    Task<std::vector<ReviewedGuess>> review_;
    std::optional<double> next_play_; ///< When the strategy moves next, while it plays by itself.
    bool just_played_ = false;
};

} // namespace

std::unique_ptr<Window> make_mastermind_coach_window(Draft draft) {
    return std::make_unique<CoachWindow>(std::move(draft));
}

} // namespace glassbox::gui
