// The turn rules. Read `Turn::play` beside the table in docs/rules.md.
#include "glassbox/roadster/engine.hpp"

#include "glassbox/roadster/detail/purposes.hpp"

#include <vector>

namespace glassbox::roadster {
namespace {

/// One turn in the making. It works on its own copy of the state, so make a new one for each turn.
class Turn {
public:
    Turn(const State& before, Direction move) : state_(before), events_{.move = move} {}

    /// The first line of the table that applies settles the turn.
    Step<State> play(Cell target) {
        const Layout& room = state_.layout; // A reference, so it follows the player's step.
        if (target == room.elon) {
            // 1. The cell is Elon's.
            bump_into_elon();
        } else if (target == room.roadster) {
            // 2. The cell is the Roadster's.
            walk_to(target);
            state_.result = Result::Won;
        } else if (room.has_decoy(target)) {
            // 3. The cell is the Yugo's or the Pinto's.
            walk_to(target);
            get_into_wrong_car();
        } else if (!state_.elon_awake) {
            // 4. He is asleep.
            walk_to(target);
            const int chance = wake_chance_under(state_.rules, reach(room.player, room.elon));
            if (roll(100, purpose::wake) < chance) wake_elon();
        } else {
            // 5. He is awake.
            walk_to(target);
            move_elon();
        }
        ++state_.turns;
        state_.last = events_;
        return {.state = state_, .draws = draws_};
    }

private:
    void walk_to(Cell target) {
        Layout& room = state_.layout;
        const bool warmer = walk(target, room.roadster) < walk(room.player, room.roadster);
        room.player = target;
        state_.colder_streak = warmer ? 0 : state_.colder_streak + 1;
        events_.stepped_to = target;
        events_.hint = warmer ? Hint::Warmer : Hint::Colder;
        events_.turn_around = state_.colder_streak >= 2;
    }

    void wake_elon() {
        state_.elon_awake = true;
        events_.elon_woke = true;
    }

    void bump_into_elon() {
        if (state_.elon_awake) {
            meet_elon();
        } else {
            wake_elon();
        }
    }

    void get_into_wrong_car() {
        events_.wrong_car = state_.layout.player == state_.layout.yugo ? Decoy::Yugo : Decoy::Pinto;
        if (state_.elon_awake || state_.rules.decoys == Decoys::Catch) state_.result = Result::Starman;
        if (!state_.elon_awake) wake_elon();
    }

    void move_elon() {
        Layout& room = state_.layout;
        std::vector<Cell> choices;
        choices.reserve(directions.size());
        for (const Direction direction : directions) {
            const Cell cell = neighbour(room.elon, direction);
            if (is_inside(cell, state_.rules.size) && !room.has_car(cell) && cell != room.player)
                choices.push_back(cell);
        }
        if (choices.empty()) return;

        // With no hunt, && stops before the roll. One draw more would change every later one.
        if (state_.rules.hunt > 0 && roll(100, purpose::hunt) < state_.rules.hunt) {
            int shortest = walk(choices.front(), room.player);
            for (const Cell cell : choices) shortest = std::min(shortest, walk(cell, room.player));
            // Removes each cell for which the little function after [&] says true.
            std::erase_if(choices, [&](Cell cell) { return walk(cell, room.player) > shortest; });
        }
        room.elon = pick(choices, purpose::elon_move);
        if (reach(room.elon, room.player) == 1) meet_elon();
    }

    void meet_elon() {
        events_.encounter = true;
        if (state_.escapes_left == 0) {
            state_.result = Result::Starman;
            return;
        }
        Layout& room = state_.layout;
        std::vector<Cell> far_cells;
        for (int y = 0; y < state_.rules.size; ++y) {
            for (int x = 0; x < state_.rules.size; ++x) {
                const Cell cell{x, y};
                if (reach(cell, room.elon) >= bolt_reach && !room.has_car(cell)) far_cells.push_back(cell);
            }
        }
        room.player = pick(far_cells, purpose::bolt);
        --state_.escapes_left;
        state_.colder_streak = 0;
        events_.bolted = true;
    }

    /// A number from 0 to `bound` - 1. `reason` only labels the draw, for the Dice window.
    int roll(int bound, std::string_view reason) { return state_.dice.below(bound, reason, draws_); }

    Cell pick(const std::vector<Cell>& cells, std::string_view reason) {
        return cells[roll(static_cast<int>(cells.size()), reason)];
    }

    State state_;
    Events events_;
    DrawLog draws_;
};

/// The cell if the player can see it, and otherwise nothing.
std::optional<Cell> if_seen(const State& state, Cell cell) {
    if (state.result != Result::Playing || reach(state.layout.player, cell) <= sight_reach) return cell;
    return std::nullopt;
}

} // namespace

Expected<Step<State>> step(const State& state, Direction move) {
    if (state.result != Result::Playing) return refuse("the game is over");
    const Cell target = neighbour(state.layout.player, move);
    if (!is_inside(target, state.rules.size)) return refuse("a wall is in the way");
    return Turn(state, move).play(target);
}

Expected<State> quit(const State& state) {
    if (state.result != Result::Playing) return refuse("the game is over");
    State next = state;
    next.result = Result::Quit;
    next.last = std::nullopt;
    return next;
}

View view(const State& state) {
    const Layout& room = state.layout;
    View seen{.rules = state.rules,
              .player = room.player,
              .roadster = if_seen(state, room.roadster),
              .yugo = if_seen(state, room.yugo),
              .pinto = if_seen(state, room.pinto),
              .elon = if_seen(state, room.elon),
              .elon_awake = state.elon_awake,
              .escapes_left = state.escapes_left,
              .turns = state.turns,
              .result = state.result,
              .last = state.last};
    if (reach(room.player, room.elon) <= hearing_reach)
        seen.sound = state.elon_awake ? Sound::Footsteps : Sound::Snoring;
    // A step that ends the game shows no hint.
    if (state.result != Result::Playing && seen.last) {
        seen.last->hint = std::nullopt;
        seen.last->turn_around = false;
    }
    return seen;
}

Expected<State> start(const Rules& rules, const Layout& layout, Seed seed) {
    Expected<void> valid = validate(rules);
    if (valid) valid = validate(layout, rules);
    if (!valid) return refuse(valid.error().message);
    return State{.rules = rules, .layout = layout, .dice = Dice(seed, Stream::Play)};
}

Expected<State> new_game(const Rules& rules, Seed seed) {
    const Expected<Deal<Layout>> dealt = deal(rules, seed);
    if (!dealt) return refuse(dealt.error().message);
    return start(rules, dealt->setup, seed);
}

} // namespace glassbox::roadster
