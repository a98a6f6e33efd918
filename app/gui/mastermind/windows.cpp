#include "gui/mastermind/windows.hpp"

#include "gui/mastermind/pegs.hpp"
#include "gui/widgets/widgets.hpp"

namespace glassbox::gui {
namespace {

void show_an_example() {
    section("An example");
    explain_clue({1, 2, 3, 4}, {1, 1, 2, 2});
}

} // namespace

template <>
void edit_rules_of<mastermind::Game>(mastermind::Rules& rules) {
    using namespace mastermind;
    const float column = em(7);
    caption("Pegs", em(8), column);
    stepper("##pegs", rules.pegs, min_pegs, max_pegs);
    caption("Colours", em(8), column);
    stepper("##colours", rules.colours, min_colours, max_colours);
    int rounds = rules.rounds.value_or(0);
    caption("Turn limit", em(8), column);
    stepper("##rounds", rounds, 0, max_round_limit);
    rules.rounds = rounds > 0 ? std::optional(rounds) : std::nullopt;
    ImGui::SameLine();
    label("0 is none", palette().muted);
    caption("Generator", em(8), column);
    choose("##rng", generator_names, rules.rng);
    tooltip("pcg32 is Glassbox's own. The others take the secret from that C library's rand().");
}

template <>
GameWindows windows_of<mastermind::Game>() {
    const GameKind* const game = &kind_of<mastermind::Game>();
    const std::shared_ptr<Draft> draft = std::make_shared<Draft>();
    std::vector<WindowEntry> windows;
    windows.push_back({{"mastermind", "Mastermind", Role::Play, game}, make_mastermind_window(draft)});
    windows.push_back({{"code", "Code", Role::Secret, game}, make_code_window()});
    windows.push_back({{"checker", "Checker", Role::Reader}, make_checker_window()});
    return {.windows = std::move(windows),
            .coach = make_mastermind_coach_window(draft),
            .strategies = make_strategies_window(),
            .illustrate_help = show_an_example};
}

} // namespace glassbox::gui
