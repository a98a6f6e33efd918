// Roadster as the timeline, the records and the shared panels see it.
#pragma once

#include "replay/timeline_of.hpp"
#include "roadster/notation.hpp"

namespace glassbox::roadster {

struct Game {
    using Rules = roadster::Rules;
    using Setup = Layout;
    using State = roadster::State;
    using View = roadster::View;
    using Move = Direction;

    static const replay::GameKind kind;
    static constexpr std::string_view move_separator{};

    static Expected<State> first_state(const Rules& rules, const Layout& layout, Seed seed) {
        return start(rules, layout, seed);
    }
    static Expected<Layout> parse_setup(std::string_view typed, const Rules& rules);
    static Expected<Direction> parse_move(std::string_view typed, const Rules& rules);
    static std::string write_last_move(const State& state) { return {letter_of(state.last->move)}; }

    static std::string label(const View& seen);
    static bool breaks(const View& seen, std::size_t breakpoint);
    static std::vector<replay::Field> known_fields(const View& seen);
    static std::vector<replay::Field> hidden_fields(const State& state);
    static std::string explain_deal(const State& first, std::span<const Draw> draws, int index);
    static std::string explain_turn(const State& before, const State& after, const Draw& draw);
};

using Timeline = replay::TimelineOf<Game>;
using Sight = replay::Sight<Game>;

/// The player's view with the lights on, for the developer panels.
[[nodiscard]] View revealed_view(const State& state);

} // namespace glassbox::roadster
