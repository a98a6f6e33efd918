// What the commands need from each game.
#pragma once

#include "cli/console/dialogue.hpp"
#include "replay/history/tally.hpp"
#include "replay/play/controller.hpp"
#include "replay/seed_search.hpp"

#include <nlohmann/json_fwd.hpp>

namespace glassbox::console {

enum class Reveal { Off, On };

struct FrontEnd {
    /// Plays the controller's game to its end, and calls `after_turn` after each line of moves.
    void (*play)(Dialogue&, replay::Controller&, Reveal, const std::function<void()>& after_turn);
    /// The statistics, on one line.
    std::string (*describe)(const stats::Tally&);

    /// The set-up at the start, hidden parts too, on one line.
    std::string (*describe_setup)(const replay::Timeline&);
    /// Adds the game's own members to the JSON of `replay` and `seeds`.
    void (*add_state)(nlohmann::ordered_json&, const replay::Timeline&);
    /// The JSON of `stats`.
    nlohmann::ordered_json (*tally_json)(const stats::Tally&);

    /// The flags of `seeds` that are this game's filters, and the test that they make.
    std::span<const std::string_view> seed_filters;
    Expected<replay::SeedTest> (*seed_test)(const cli::Arguments&, const replay::Timeline& with_rules);
};

extern const FrontEnd mastermind_front_end;
extern const FrontEnd roadster_front_end;

[[nodiscard]] const FrontEnd& front_end_of(const replay::GameKind& kind);

/// The state at the cursor, as `replay --json` prints it.
[[nodiscard]] nlohmann::ordered_json state_json(const replay::Timeline& timeline);

/// The members that every game's statistics have.
void add_turns(nlohmann::ordered_json& json, const stats::Tally& tally);

} // namespace glassbox::console
