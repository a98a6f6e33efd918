// All that a game must say about itself to get records, a timeline, history, seeds and console play.
//
// A description is one struct, called `Game`, beside the game's engine. Code that knows which game it has
// uses that struct. Code that serves every game uses the `GameKind` that `kind_of` makes from it.
#pragma once

#include "replay/timeline.hpp"

#include <concepts>

namespace glassbox::replay {

template <class Game>
concept GameDescription =
    requires(typename Game::Rules rules, const typename Game::Setup setup, const typename Game::State state,
             const typename Game::View seen, const typename Game::Move move, Seed seed,
             std::string_view typed, std::span<const text::Pair> pairs,
             std::span<const typename Game::State> states, std::span<const Draw> draws, Draw draw, int index,
             Json& json, const Timeline& timeline, text::Printer printer) {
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

        // How records write it. `write_rules` leaves out those that are the default.
        { set_rule(rules, typed, typed) } -> std::same_as<Expected<void>>;
        { write_rules(rules) } -> std::same_as<text::Pairs>;
        { Game::parse_setup(typed, rules) } -> std::same_as<Expected<typename Game::Setup>>;
        { Game::write_setup(setup) } -> std::same_as<std::string>;
        { Game::split_moves(typed, rules) } -> std::same_as<std::vector<std::string_view>>;
        { Game::parse_move(typed, rules) } -> std::same_as<Expected<typename Game::Move>>;
        { Game::write_last_move(state) } -> std::same_as<std::string>;

        // What the Timeline, State and Dice windows say. The first hidden field sums up the set-up.
        { Game::label(seen) } -> std::same_as<std::string>;
        { Game::breaks(seen, std::size_t{}) } -> std::same_as<bool>;
        { Game::known_fields(seen) } -> std::same_as<std::vector<Field>>;
        { Game::hidden_fields(state) } -> std::same_as<std::vector<Field>>;
        { Game::explain_deal(state, draws, index) } -> std::same_as<std::string>;
        { Game::explain_turn(state, state, draw) } -> std::same_as<std::string>;

        // What the commands need. `states` runs from the start to the cursor.
        { Game::describe_setup(state) } -> std::same_as<std::string>;
        { Game::add_json(json, states) } -> std::same_as<void>;
        { Game::seed_test(rules, pairs) } -> std::same_as<Expected<SeedTest>>;
        { Game::narrator(timeline, printer, Reveal::Off) } -> std::same_as<std::unique_ptr<Narrator>>;
    };

} // namespace glassbox::replay
