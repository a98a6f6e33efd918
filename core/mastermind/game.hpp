// Mastermind as the timeline, the records and the shared panels see it.
#pragma once

#include "mastermind/notation.hpp"
#include "replay/timeline_of.hpp"

namespace glassbox::mastermind {

struct Game {
    using Rules = mastermind::Rules;
    using Setup = Code;
    using State = mastermind::State;
    using View = mastermind::View;
    using Move = Code;

    static const replay::GameKind kind;
    static constexpr std::string_view move_separator = ",";

    static Expected<State> first_state(const Rules& rules, const Code& secret, Seed) {
        return start(rules, secret);
    }
    static Expected<Code> parse_setup(std::string_view typed, const Rules& rules);
    static Expected<Code> parse_move(std::string_view typed, const Rules& rules) {
        return parse_code(typed, rules);
    }
    static std::string write_last_move(const State& state) { return to_string(state.last->guess); }

    static std::string label(const View& seen);
    static bool breaks(const View& seen, std::size_t breakpoint);
    static std::vector<replay::Field> known_fields(const View& seen);
    static std::vector<replay::Field> hidden_fields(const State& state);
    static std::string explain_deal(const State& first, std::span<const Draw> draws, int index);
    /// No guess draws a number.
    static std::string explain_turn(const State&, const State&, const Draw&) { return {}; }
};

using Timeline = replay::TimelineOf<Game>;
using Sight = replay::Sight<Game>;

[[nodiscard]] std::vector<Round> rounds_until(const Sight& sight, replay::Position end);

/// How a finished game ended, as in "Congratulations! You win in 2 steps!".
[[nodiscard]] std::string ending(const View& seen);

} // namespace glassbox::mastermind
