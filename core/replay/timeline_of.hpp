// The timeline of one particular game. `Game` is a struct such as `roadster::Game`, which says how that
// game is written and described; `deal`, `step`, `quit` and `view` are its engine's own functions.
#pragma once

#include "replay/timeline.hpp"
#include "support/text/scan.hpp"

#include <algorithm>
#include <optional>

namespace glassbox::replay {

template <class State>
[[nodiscard]] Expected<State> quit_game(const State& state) {
    return quit(state); // Inside the class, the member `quit` would hide the engine's.
}

/// Keeps the state at every position, so that moving the cursor costs nothing.
template <class Game>
class TimelineOf final : public Timeline {
public:
    using Rules = Game::Rules;
    using Setup = Game::Setup;
    using State = Game::State;
    using Move = Game::Move;

    TimelineOf(Seed seed, const State& first, DrawLog deal_draws, std::optional<Setup> by_hand)
        : seed_(seed), by_hand_(by_hand), draws_(std::move(deal_draws)) {
        moments_.reserve(16);
        moments_.push_back(
            {.state = first, .draws_end = static_cast<int>(draws_.size()), .revision = revision()});
    }

    /// What `GameKind::start` points at.
    [[nodiscard]] static Expected<std::unique_ptr<Timeline>> start(Seed seed,
                                                                   std::span<const text::Pair> settings) {
        Rules rules;
        for (const std::string_view key : Game::kind.rule_keys)
            if (const text::Pair* rule = text::find_pair(settings, key))
                if (const Expected<void> set = set_rule(rules, key, rule->value); !set)
                    return std::unexpected(text::at_line(rule->line, set.error()));

        std::optional<Setup> by_hand;
        if (const text::Pair* setup = text::find_pair(settings, Game::kind.setup_key))
            if (const Expected<void> read = text::store(by_hand, Game::parse_setup(setup->value, rules));
                !read)
                return std::unexpected(text::at_line(setup->line, read.error()));

        // Everything was checked as it was read, so the engine cannot refuse.
        Deal<Setup> dealt = by_hand ? Deal<Setup>{.setup = *by_hand} : deal(rules, seed).value();
        const State first = Game::first_state(rules, dealt.setup, seed).value();
        return std::make_unique<TimelineOf>(seed, first, std::move(dealt.draws), by_hand);
    }

    /// Throws `std::bad_cast` for another game's timeline.
    [[nodiscard]] static const TimelineOf& from(const Timeline& timeline) {
        return dynamic_cast<const TimelineOf&>(timeline);
    }

    [[nodiscard]] const State& state_at(Position position) const { return moments_.at(position).state; }
    [[nodiscard]] const State& state() const { return state_at(cursor()); }

    /// What `revision` was when the line ended at `position`. While it stays, so do the moves up to there.
    [[nodiscard]] std::uint64_t revision_at(Position position) const {
        return moments_.at(position).revision;
    }

    [[nodiscard]] Expected<void> play(const Move& move) {
        return step(state(), move).transform([this](const Step<State>& made) { advance(made); });
    }

    Expected<void> play_written(std::string_view written) override {
        if (standing().is_over()) return refuse("the game is already over");
        if (written == "q" || written == "Q") return quit();
        const Expected<Move> move = Game::parse_move(written, state().rules);
        if (!move) return std::unexpected(move.error());
        if (const Expected<Step<State>> made = step(state(), *move)) advance(*made);
        return {};
    }

    Expected<void> quit() override {
        return quit_game(state()).transform([this](const State& next) { advance({.state = next}); });
    }

    const GameKind& kind() const override { return Game::kind; }
    Seed seed() const override { return seed_; }
    bool placed_by_hand() const override { return by_hand_.has_value(); }
    text::Pairs rules() const override { return write_rules(state().rules); }
    Position last() const override { return static_cast<Position>(moments_.size()) - 1; }

    text::Pairs settings() const override {
        text::Pairs pairs = rules();
        if (by_hand_) pairs.push_back({std::string(Game::kind.setup_key), to_string(*by_hand_)});
        return pairs;
    }

    std::string moves() const override {
        std::string written;
        for (Position position = 1; position <= last(); ++position) {
            if (position > 1) written += Game::move_separator;
            const State& after = state_at(position);
            written += after.result == Result::Quit ? "q" : Game::write_last_move(after);
        }
        return written;
    }

    Standing standing_at(Position position) const override {
        return {.result = state_at(position).result, .turns = state_at(position).turns};
    }

    std::string label_at(Position position) const override { return Game::label(view(state_at(position))); }

    std::vector<Field> known_fields_at(Position position) const override {
        return Game::known_fields(view(state_at(position)));
    }

    bool breaks_at(Position position, std::size_t breakpoint) const override {
        return Game::breaks(view(state_at(position)), breakpoint);
    }

    std::vector<Field> hidden_fields_at(Position position) const override {
        return Game::hidden_fields(state_at(position));
    }

    int draws_until(Position position) const override { return moments_.at(position).draws_end; }

    ExplainedDraw draw(int index) const override {
        const auto moment = std::ranges::upper_bound(moments_, index, {}, &Moment::draws_end);
        const auto position = static_cast<Position>(moment - moments_.begin());
        const Draw& drawn = draws_.at(index);
        if (drawn.discarded) return {position, drawn, "Drawn again, to keep every result equally likely"};
        if (position == 0)
            return {position, drawn,
                    Game::explain_deal(moment->state, std::span(draws_).first(moment->draws_end), index)};
        return {position, drawn, Game::explain_turn(state_at(position - 1), moment->state, drawn)};
    }

private:
    struct Moment {
        State state;
        int draws_end = 0; ///< How many draws were made up to here.
        std::uint64_t revision = 0;
    };

    void advance(const Step<State>& made) {
        // Repeating the line's own next move only walks along it.
        if (cursor() < last() && state_at(cursor() + 1) == made.state) return seek(cursor() + 1);
        begin_move();
        draws_.insert(draws_.end(), made.draws.begin(), made.draws.end());
        moments_.push_back(
            {.state = made.state, .draws_end = static_cast<int>(draws_.size()), .revision = revision()});
    }

    void cut_after(Position position) override {
        moments_.resize(static_cast<std::size_t>(position) + 1);
        draws_.resize(moments_.back().draws_end);
    }

    Seed seed_;
    std::optional<Setup> by_hand_;
    DrawLog draws_;
    std::vector<Moment> moments_;
};

/// A timeline as the player knows it. Play windows and coaches get this, and so cannot cheat.
template <class Game>
class Sight {
public:
    using View = Game::View;

    explicit Sight(const Timeline& timeline) : timeline_(&TimelineOf<Game>::from(timeline)) {}

    [[nodiscard]] View at(Position position) const { return view(timeline_->state_at(position)); }
    [[nodiscard]] View now() const { return at(cursor()); }
    [[nodiscard]] Position cursor() const { return timeline_->cursor(); }
    [[nodiscard]] Position last() const { return timeline_->last(); }
    [[nodiscard]] std::uint64_t revision() const { return timeline_->revision(); }
    [[nodiscard]] std::uint64_t revision_at(Position position) const {
        return timeline_->revision_at(position);
    }

private:
    const TimelineOf<Game>* timeline_;
};

} // namespace glassbox::replay
