// What a game must say about itself to get records, a timeline, history, seeds and console play.
//
// A description is one struct, called `Game`, beside the game's engine. Code that knows which game it has
// uses that struct. Code that serves every game uses the `GameKind` that `kind_of` makes from it.
// tests/app/cli/third_game.hpp is a whole game to copy.
#pragma once

#include "game/kind.hpp"
#include "game/timeline.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <concepts>
#include <optional>

namespace glassbox {

/// The concept lists what every game needs. A game may add any of these static functions too. `TimelineOf`
/// has the defaults, and the member of `Timeline` with the same name says what each is for.
///
///     split_moves(written, rules)         by default, commas and spaces separate moves
///     describe_setup(first_state)         by default, as a record writes it
///     hidden_fields(state)                by default, the set-up; the first field must sum the set-up up
///     known_fields(view)                  more rows for the State window
///     explain_deal(first, draws, index)   what the Dice window says of a draw of the deal
///     explain_turn(before, after, draw)   the same, of a move's draw
///     breaks(view, breakpoint)            for `GameFacts::breakpoints`
///     seed_test(rules, filters)           for `GameFacts::seed_filters`
///     add_json(json, states)              `states` runs from the start to the cursor
///     narrator(timeline, printer, reveal) by default, a plain `Narrator`
///     tutor()                             by default, a `Tutor` that knows nothing
template <class Game>
concept GameDescription = requires(typename Game::Rules rules, const typename Game::Setup setup,
                                   const typename Game::State state, const typename Game::View seen,
                                   const typename Game::Move move, Seed seed, std::string_view typed) {
    { Game::facts() } -> std::same_as<GameFacts>;

    // The engine.
    { deal(rules, seed) } -> std::same_as<Expected<Deal<typename Game::Setup>>>;
    { Game::first_state(rules, setup, seed) } -> std::same_as<Expected<typename Game::State>>;
    { step(state, move) } -> std::same_as<Expected<Step<typename Game::State>>>;
    { quit(state) } -> std::same_as<Expected<typename Game::State>>;
    { view(state) } -> std::same_as<typename Game::View>;
    { state.rules } -> std::convertible_to<typename Game::Rules>;
    { state.turns } -> std::convertible_to<int>;
    { state.result } -> std::convertible_to<Result>;
    requires std::equality_comparable<typename Game::State>;

    // How records write it. `write_rules` leaves out the rules that have their default value.
    { set_rule(rules, typed, typed) } -> std::same_as<Expected<void>>;
    { write_rules(rules) } -> std::same_as<text::Pairs>;
    { Game::parse_setup(typed, rules) } -> std::same_as<Expected<typename Game::Setup>>;
    { Game::write_setup(setup) } -> std::same_as<std::string>;
    { Game::parse_move(typed, rules) } -> std::same_as<Expected<typename Game::Move>>;
    { Game::write_last_move(state) } -> std::same_as<std::string>;

    // One line about the move that led to a view.
    { Game::label(seen) } -> std::same_as<std::string>;
};

template <class State>
[[nodiscard]] Expected<State> quit_game(const State& state) {
    return quit(state); // Inside the class, the member `quit` would hide the engine's.
}

template <GameDescription Game>
[[nodiscard]] const GameKind& kind_of();

/// The default rules, changed by the level and the rules among `settings`.
template <GameDescription Game>
[[nodiscard]] Expected<typename Game::Rules> read_rules(std::span<const text::Pair> settings) {
    const Expected<text::Pairs> all = with_level(kind_of<Game>(), settings);
    if (!all) return std::unexpected(all.error());
    typename Game::Rules rules;
    for (const Flag& flag : kind_of<Game>().rules)
        if (const text::Pair* rule = text::find_pair(*all, flag.name))
            if (const Expected<void> set = set_rule(rules, flag.name, rule->value); !set)
                return std::unexpected(text::at_line(rule->line, set.error()));
    return rules;
}

/// Keeps the state at every position, so that moving the cursor costs nothing.
template <GameDescription Game>
class TimelineOf final : public Timeline {
public:
    using Rules = Game::Rules;
    using Setup = Game::Setup;
    using State = Game::State;
    using Move = Game::Move;

    TimelineOf(Seed seed, const State& first, Deal<Setup> dealt, Origin origin)
        : seed_(seed), origin_(origin), setup_(dealt.setup), draws_(std::move(dealt.draws)) {
        constexpr std::size_t usual_length = 16;
        states_.reserve(usual_length);
        draws_until_.reserve(usual_length);
        keep(first);
    }

    /// What `GameKind::start` points at.
    [[nodiscard]] static Expected<std::unique_ptr<Timeline>> start(Seed seed,
                                                                   std::span<const text::Pair> settings) {
        Rules rules;
        if (const Expected<void> read = text::store(rules, read_rules<Game>(settings)); !read)
            return std::unexpected(read.error());

        const text::Pair* const by_hand = text::find_pair(settings, kind_of<Game>().setup.name);
        const text::Pair* const puzzle = text::find_pair(settings, puzzle_key);
        if (by_hand != nullptr && puzzle != nullptr)
            return std::unexpected(
                text::at_line(puzzle->line, {text::format("give puzzle or {}, not both", by_hand->key)}));

        Deal<Setup> dealt;
        Origin origin = Origin::Dealt;
        if (const text::Pair* placed = puzzle != nullptr ? puzzle : by_hand) {
            origin = placed == puzzle ? Origin::Puzzle : Origin::Hand;
            const Expected<Setup> setup = placed == puzzle ? read_puzzle(placed->value, rules)
                                                           : Game::parse_setup(placed->value, rules);
            if (!setup) return std::unexpected(text::at_line(placed->line, setup.error()));
            dealt.setup = *setup;
        } else {
            dealt = deal(rules, seed).value();
        }
        // Everything was checked as it was read, so the engine cannot refuse.
        const State first = Game::first_state(rules, dealt.setup, seed).value();
        return std::make_unique<TimelineOf>(seed, first, std::move(dealt), origin);
    }

    /// Throws `std::bad_cast` for another game's timeline.
    [[nodiscard]] static const TimelineOf& from(const Timeline& timeline) {
        return dynamic_cast<const TimelineOf&>(timeline);
    }

    [[nodiscard]] const State& state_at(Position position) const { return states_.at(position); }
    [[nodiscard]] const State& state() const { return state_at(cursor()); }

    [[nodiscard]] Expected<void> play(const Move& move) {
        return step(state(), move).transform([this](const Step<State>& made) { advance(made); });
    }

    std::vector<std::string_view> split_moves(std::string_view written) const override {
        if constexpr (requires { Game::split_moves; }) return Game::split_moves(written, state().rules);
        return text::split(written, ", \t\n");
    }

    Expected<void> play_written(std::string_view written, IfRefused if_refused) override {
        if (game_progress().is_over()) return refuse("the game is already over");
        if (written == "q" || written == "Q") return quit();
        const Expected<Move> move = Game::parse_move(written, state().rules);
        if (!move) return std::unexpected(move.error());
        const Expected<void> played = play(*move);
        return if_refused == IfRefused::Skip ? Expected<void>{} : played;
    }

    Expected<void> quit() override {
        return quit_game(state()).transform([this](const State& next) { advance({.state = next}); });
    }

    const GameKind& kind() const override { return kind_of<Game>(); }
    Seed seed() const override { return seed_; }
    Origin origin() const override { return origin_; }
    text::Pairs rules() const override { return write_rules(state().rules); }

    std::string moves_until(Position end) const override {
        std::string written;
        for (Position position = 1; position <= end; ++position) {
            if (position > 1) written += kind().move_separator;
            const State& after = state_at(position);
            written += after.result == Result::Quit ? "q" : Game::write_last_move(after);
        }
        return written;
    }

    GameProgress game_progress_at(Position position) const override {
        return {.result = state_at(position).result, .turns = state_at(position).turns};
    }

    std::string label_at(Position position) const override { return Game::label(view(state_at(position))); }

    std::vector<Field> known_fields_at(Position position) const override {
        if constexpr (requires { Game::known_fields; }) return Game::known_fields(view(state_at(position)));
        return {};
    }

    bool breaks_at(Position position, std::size_t breakpoint) const override {
        if constexpr (requires { Game::breaks; }) return Game::breaks(view(state_at(position)), breakpoint);
        return false;
    }

    std::vector<Field> hidden_fields_at(Position position) const override {
        if constexpr (requires { Game::hidden_fields; }) return Game::hidden_fields(state_at(position));
        return {{kind().setup.name, describe_setup()}};
    }

    int draws_until(Position position) const override { return draws_until_.at(position); }

    ExplainedDraw draw(int index) const override {
        const auto position =
            static_cast<Position>(std::ranges::upper_bound(draws_until_, index) - draws_until_.begin());
        const Draw& drawn = draws_.at(index);
        if (drawn.discarded) return {position, drawn, "Drawn again, to keep every result equally likely"};
        if constexpr (requires { Game::explain_deal; })
            if (position == 0)
                return {position, drawn,
                        Game::explain_deal(state_at(0), std::span(draws_).first(draws_until(0)), index)};
        if constexpr (requires { Game::explain_turn; })
            if (position > 0)
                return {position, drawn,
                        Game::explain_turn(state_at(position - 1), state_at(position), drawn)};
        return {position, drawn};
    }

    std::string describe_setup() const override {
        if constexpr (requires { Game::describe_setup; }) return Game::describe_setup(state_at(0));
        return write_setup();
    }

    void add_json(Json& json) const override {
        if constexpr (requires { Game::add_json; })
            Game::add_json(json, std::span(states_).first(cursor() + 1));
    }

    std::unique_ptr<Narrator> narrator(text::Printer printer, Reveal reveal) const override {
        if constexpr (requires { Game::narrator; }) return Game::narrator(*this, printer, reveal);
        return std::make_unique<Narrator>(*this, printer, reveal);
    }

    Expected<SeedTest> seed_test(std::span<const text::Pair> filters) const override {
        if constexpr (requires { Game::seed_test; }) return Game::seed_test(state().rules, filters);
        return [](Seed /*seed*/) { return true; };
    }

private:
    static Expected<Setup> read_puzzle(std::string_view puzzle, const Rules& rules) {
        return unscramble(puzzle).and_then([&](const std::string& written) {
            // The game's own error would quote the set-up, and so give the answer away.
            return Game::parse_setup(written, rules).transform_error([](const Error& /*cause*/) {
                return Error{"the puzzle was made for another game, or for other rules"};
            });
        });
    }

    std::string write_setup() const override { return Game::write_setup(setup_); }

    void advance(const Step<State>& made) {
        // Repeating the line's own next move only walks along it.
        if (cursor() < last() && state_at(cursor() + 1) == made.state) return seek(cursor() + 1);
        begin_move();
        draws_.insert(draws_.end(), made.draws.begin(), made.draws.end());
        keep(made.state);
    }

    void keep(const State& latest) {
        states_.push_back(latest);
        draws_until_.push_back(static_cast<int>(draws_.size()));
    }

    void drop_states_after(Position position) override {
        states_.resize(static_cast<std::size_t>(position) + 1);
        draws_until_.resize(states_.size());
        draws_.resize(draws_until_.back());
    }

    Seed seed_;
    Origin origin_;
    Setup setup_;
    DrawLog draws_;
    // One of each for every position.
    std::vector<State> states_;
    std::vector<int> draws_until_;
};

template <GameDescription Game>
const GameKind& kind_of() {
    static const GameKind kind{Game::facts(), TimelineOf<Game>::start};
    return kind;
}

/// A list of games. It holds only their types, so a program takes just the parts of them that it needs.
template <GameDescription... Game>
struct GameTypes {
    [[nodiscard]] static GameList kinds() { return {&kind_of<Game>()...}; }
};

/// A timeline as the player knows it. Play windows and coaches get this, and so cannot cheat.
template <GameDescription Game>
class PlayerViews {
public:
    using View = Game::View;

    explicit PlayerViews(const Timeline& timeline) : timeline_(&TimelineOf<Game>::from(timeline)) {}

    [[nodiscard]] View at(Position position) const { return view(timeline_->state_at(position)); }
    [[nodiscard]] View now() const { return at(cursor()); }
    [[nodiscard]] Position cursor() const { return timeline_->cursor(); }
    [[nodiscard]] Position last() const { return timeline_->last(); }
    [[nodiscard]] Moment moment() const { return timeline_->moment(); }
    [[nodiscard]] Revision revision() const { return timeline_->revision(); }
    [[nodiscard]] Revision revision_at(Position position) const { return timeline_->revision_at(position); }
    /// Whether the moves up to `position` are still those that had this revision.
    [[nodiscard]] bool is_on_line(Position position, Revision revision) const {
        return position <= last() && revision_at(position) == revision;
    }

private:
    const TimelineOf<Game>* timeline_;
};

} // namespace glassbox
