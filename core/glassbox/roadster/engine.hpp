// Roadster as a value: `deal` a layout, `start` a state, and `step` from one state to the next.
#pragma once

#include "glassbox/roadster/room.hpp"

#include <optional>

namespace glassbox::roadster {

inline constexpr int sight_reach = 1;   ///< Cars and Elon are seen this far.
inline constexpr int hearing_reach = 3; ///< Snoring and footsteps are heard this far.
inline constexpr int bolt_reach = 4;    ///< A bolt ends at least this far from Elon.

enum class Hint { Warmer, Colder };
enum class Decoy { Yugo, Pinto };
enum class Sound { Silence, Snoring, Footsteps };

/// What happened on a turn. The player witnesses all of it.
struct Events {
    Direction move = Direction::North;
    std::optional<Cell> stepped_to; ///< Empty when the player bumped into Elon.
    std::optional<Hint> hint;       ///< Of that step.
    bool turn_around = false;       ///< The hint is "colder" for the second time in a row.
    std::optional<Decoy> wrong_car;
    bool elon_woke = false;
    bool encounter = false;
    bool bolted = false; ///< The player got away from the encounter, and stands somewhere else.

    bool operator==(const Events&) const = default;
};

/// The whole truth about a game at one moment.
struct State {
    Rules rules;
    Layout layout;
    Dice dice{0, Stream::Play};
    bool elon_awake = false;
    int escapes_left = 1;
    int colder_streak = 0;
    int turns = 0;
    Result result = Result::Playing;
    std::optional<Events> last; ///< The turn that led here; empty at the start and after quitting.

    bool operator==(const State&) const = default;
};

/// What the player may know at one moment. Keep each view to remember the trail.
struct View {
    Rules rules;
    Cell player;
    // Each of these is known only while in sight, and once the game is over.
    std::optional<Cell> roadster;
    std::optional<Cell> yugo;
    std::optional<Cell> pinto;
    std::optional<Cell> elon;
    bool elon_awake = false;
    Sound sound = Sound::Silence;
    int escapes_left = 1;
    int turns = 0;
    Result result = Result::Playing;
    std::optional<Events> last; ///< Without its hint, when that step ended the game.

    bool operator==(const View&) const = default;
};

/// The chance, in percent, that a step which ends this far from a sleeping Elon wakes him.
[[nodiscard]] constexpr int wake_chance(int reach_to_elon) {
    if (reach_to_elon <= 1) return 50;
    if (reach_to_elon == 2) return 20;
    return min_wake;
}

/// The same with the rule `wake`, which raises each chance that is below it.
[[nodiscard]] constexpr int wake_chance_under(const Rules& rules, int reach_to_elon) {
    return std::max(wake_chance(reach_to_elon), rules.wake);
}

/// `seed` decides the draws of play, also for a layout placed by hand.
[[nodiscard]] Expected<State> start(const Rules& rules, const Layout& layout, Seed seed);

/// `deal` and `start` in one.
[[nodiscard]] Expected<State> new_game(const Rules& rules, Seed seed);

/// A move into a wall is refused and costs no turn.
[[nodiscard]] Expected<Step<State>> step(const State& state, Direction move);
[[nodiscard]] Expected<State> quit(const State& state);
[[nodiscard]] View view(const State& state);

} // namespace glassbox::roadster
