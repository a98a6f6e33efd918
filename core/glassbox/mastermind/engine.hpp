// Mastermind as a value: `deal` a secret, `start` a state, and `step` from one state to the next.
#pragma once

#include "glassbox/game.hpp"
#include "glassbox/mastermind/code.hpp"

#include <optional>

namespace glassbox::mastermind {

inline constexpr int max_round_limit = 99;

/// Where the secret comes from: Glassbox's own generator, or a C library's `rand()`.
enum class Generator { Pcg32, Glibc, Msvc, Macos };

struct Rules {
    int pegs = 4;
    int colours = 6;
    std::optional<int> rounds; ///< No limit when empty.
    Generator rng = Generator::Pcg32;

    bool operator==(const Rules&) const = default;
};

struct Round {
    Code guess;
    Clue clue;

    bool operator==(const Round&) const = default;
};

/// The whole truth about a game at one moment.
struct State {
    Rules rules;
    Code secret;
    int turns = 0;
    Result result = Result::Playing;
    std::optional<Round> last; ///< The round that led here; empty at the start and after giving up.

    bool operator==(const State&) const = default;
};

/// What the player may know at one moment. Keep each view to remember the earlier rounds.
struct View {
    Rules rules;
    std::optional<Code> secret; ///< Shown once the game is over.
    int turns = 0;
    Result result = Result::Playing;
    std::optional<Round> last;

    bool operator==(const View&) const = default;
};

[[nodiscard]] Expected<Deal<Code>> deal(const Rules& rules, Seed seed);
[[nodiscard]] Expected<State> start(const Rules& rules, const Code& secret);

/// `deal` and `start` in one.
[[nodiscard]] Expected<State> new_game(const Rules& rules, Seed seed);

[[nodiscard]] Expected<Step<State>> step(const State& state, const Code& guess);
[[nodiscard]] Expected<State> quit(const State& state);
[[nodiscard]] View view(const State& state);

[[nodiscard]] Expected<void> validate(const Rules& rules);
[[nodiscard]] Expected<void> validate(const Code& code, const Rules& rules);

} // namespace glassbox::mastermind
