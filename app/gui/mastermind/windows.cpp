// The list of Mastermind's windows, and the small ones among them.
#include "gui/mastermind/windows.hpp"

#include "gui/mastermind/pegs.hpp"
#include "gui/widgets/widgets.hpp"
#include "mastermind/notation.hpp"
#include "support/unicode.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;

/// Shows the revealed code and explains the last clue. It also has a box in which to type a code.
class CodeWindow final : public GameWindow<Game> {
public:
    CodeWindow() : GameWindow(Role::Secret, {22, 18}, "code", "Code") {}

private:
    void draw(const MastermindContext& context) override {
        if (context.revealed == nullptr) return;
        const State& state = context.revealed->state();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        const auto pegs = static_cast<float>(state.secret.size());
        if (state.last) {
            // The explanation shows the code too. Its picture gets what its sentences and the box leave.
            float height = room.y - ImGui::GetFrameHeight() - em(1.4F);
            for (const Pairing& pairing : pair_digits(state.secret, state.last->guess))
                height -= ImGui::CalcTextSize(pairing.reason.c_str(), nullptr, false, room.x).y + em(0.1F);
            ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.1F));
            explain_clue(state.secret, state.last->guess,
                         std::clamp(std::min(height / 3.3F, (room.x - em(3.2F)) / pegs), em(1.5F), em(4)));
            ImGui::PopStyleVar();
            ImGui::Spacing();
        } else {
            code_widget(state.secret, std::min(room.x / pegs, std::clamp(room.y / 4, em(2.6F), em(6))));
            tooltip("The secret that the player has to crack.");
            note("Each clue will be explained here.");
        }
        draw_code_box(context);
    }

    void draw_code_box(const MastermindContext& context) {
        ImGui::SetNextItemWidth(em(6.5F));
        bool entered =
            box_.draw("##secret", "New code",
                      "Type a secret for a lesson. It starts a new game, which counts as assisted.");
        entered |= next_button("Set");
        if (entered) set_secret(context);
        box_.show_problem();
    }

    void set_secret(const MastermindContext& context) {
        const Expected<Code> secret = parse_code(text::decode(box_.typed), context.views.now().rules);
        if (!box_.check(secret)) return;
        box_.reset();
        context.set_up(*secret);
        context.requests.focus_board();
    }

    CheckedBox box_{Typing::Number};
};

void edit_rules(Rules& rules) {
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

void show_an_example() {
    section("An example");
    explain_clue({1, 2, 3, 4}, {1, 1, 2, 2});
}

} // namespace

template <>
GameWindows windows_of<Game>() {
    const std::shared_ptr<GuessDraft> draft = std::make_shared<GuessDraft>();
    return {.board = make_mastermind_window(draft),
            .secret = std::make_unique<CodeWindow>(),
            .coach = make_mastermind_coach_page(draft),
            .strategies = make_solver_page(),
            .edit_rules = rules_editor<Game>(edit_rules),
            .illustrate_help = show_an_example};
}

} // namespace glassbox::gui
