// Mastermind's description. game/description.hpp says what each member is for.
#pragma once

#include "game/description.hpp"
#include "game/tutor.hpp"
#include "mastermind/notation.hpp"

namespace glassbox::mastermind {

struct Game {
    using Rules = mastermind::Rules;
    using Setup = Code;
    using State = mastermind::State;
    using View = mastermind::View;
    using Move = Code;

    static GameFacts facts();

    static Expected<State> first_state(const Rules& rules, const Setup& secret, Seed /*seed*/) {
        return start(rules, secret);
    }

    static Expected<Setup> parse_setup(std::string_view typed, const Rules& rules);
    static std::string write_setup(const Setup& secret) { return to_string(secret); }
    static std::vector<std::string_view> split_moves(std::string_view moves, const Rules& rules);
    static Expected<Move> parse_move(std::string_view typed, const Rules& rules);
    static std::string write_last_move(const State& state) { return to_string(state.last->guess); }

    static std::string label(const View& seen);
    static bool breaks(const View& seen, std::size_t breakpoint);
    static std::vector<Field> known_fields(const View& seen);
    static std::vector<Field> hidden_fields(const State& state);
    static std::string explain_deal(const State& first, std::span<const Draw> draws, int index);

    static std::string describe_setup(const State& first);
    static void add_json(Json& json, std::span<const State> states);
    static Expected<SeedTest> seed_test(const Rules& rules, std::span<const text::Pair> filters);
    static std::unique_ptr<glassbox::Narrator> narrator(const Timeline& timeline, text::Printer printer,
                                                        Reveal reveal);
    static const glassbox::Tutor& tutor(); ///< Defined with the coach.
};

static_assert(GameDescription<Game>);

using GameTimeline = TimelineOf<Game>;
using GameViews = PlayerViews<Game>;

[[nodiscard]] std::vector<Round> rounds_until(const GameViews& views, Position end);

/// How a finished game ended, as in "Congratulations! You win in 2 steps!".
[[nodiscard]] std::string ending(const View& seen);

} // namespace glassbox::mastermind

// Compiled once, in game.cpp.
extern template class glassbox::TimelineOf<glassbox::mastermind::Game>;
