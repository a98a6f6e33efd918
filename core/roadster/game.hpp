// Roadster's description. game/description.hpp says what each member is for.
#pragma once

#include "game/description.hpp"
#include "game/tutor.hpp"
#include "roadster/notation.hpp"

namespace glassbox::roadster {

struct Game {
    using Rules = roadster::Rules;
    using Setup = Layout;
    using State = roadster::State;
    using View = roadster::View;
    using Move = Direction;

    static GameFacts facts();

    static Expected<State> first_state(const Rules& rules, const Setup& layout, Seed seed) {
        return start(rules, layout, seed);
    }

    static Expected<Setup> parse_setup(std::string_view typed, const Rules& rules);
    static std::string write_setup(const Setup& layout) { return to_string(layout); }
    static std::vector<std::string_view> split_moves(std::string_view moves, const Rules& rules);
    static Expected<Move> parse_move(std::string_view typed, const Rules& rules);
    static std::string write_last_move(const State& state) { return {letter_of(state.last->move)}; }

    static std::string label(const View& seen);
    static bool breaks(const View& seen, std::size_t breakpoint);
    static std::vector<Field> known_fields(const View& seen);
    static std::vector<Field> hidden_fields(const State& state);
    static std::string explain_deal(const State& first, std::span<const Draw> draws, int index);
    static std::string explain_turn(const State& before, const State& after, const Draw& draw);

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

/// The player's view with the lights on, for the developer panels.
[[nodiscard]] View revealed_view(const State& state);

} // namespace glassbox::roadster

// Compiled once, in game.cpp.
extern template class glassbox::TimelineOf<glassbox::roadster::Game>;
