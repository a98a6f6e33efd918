// The revealed code, a box to type one, and the last clue explained.
#include "gui/mastermind/pegs.hpp"
#include "gui/mastermind/windows.hpp"
#include "gui/widgets/widgets.hpp"
#include "support/unicode.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;

class CodeWindow final : public GameWindow<Game> {
    void draw(const MastermindContext& context) override {
        if (context.revealed == nullptr) return;
        const State& state = context.revealed->state();
        const ImVec2 room = ImGui::GetContentRegionAvail();
        // The explanation shows the code too, so in a low window it goes first.
        const bool leads_with_clue = state.last && room.y > em(7) && room.y < em(22);
        if (leads_with_clue) {
            ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, em(0.1F));
            explain_clue(state.secret, state.last->guess,
                         std::clamp((room.y - em(6)) / 3.6F, em(1.5F), em(2.2F)));
            ImGui::PopStyleVar();
            ImGui::Spacing();
            return draw_code_box(context);
        }
        code_widget(state.secret, std::min(room.x / static_cast<float>(state.secret.size()),
                                           std::clamp(room.y / 6, em(2.6F), em(6))));
        tooltip("The secret that the player has to crack.");
        flow(em(6) + button_width("Set"));
        draw_code_box(context);

        if (!state.last || room.y <= em(7)) return note("Point at a clue to see how it was earned.");
        section(text::format("Turn {}", state.turns).c_str());
        explain_clue(state.secret, state.last->guess);
    }

    void draw_code_box(const MastermindContext& context) {
        ImGui::BeginGroup();
        ImGui::SetNextItemWidth(em(5.5F));
        bool entered = text_box("##secret", typed_, "New code");
        tooltip("Type a secret for a lesson. It starts a new game, which counts as assisted.");
        if (ImGui::IsItemEdited()) problem_.clear();
        entered |= next_button("Set");
        ImGui::EndGroup();
        if (entered) set_secret(context);
        if (!problem_.empty()) paragraph(problem_, palette().danger);
    }

    void set_secret(const MastermindContext& context) {
        const Expected<Code> secret = parse_code(text::decode(typed_), context.views.now().rules);
        problem_ = secret ? "" : text::sentence(secret.error().message);
        if (!secret) return;
        typed_.clear();
        context.set_up(*secret);
        context.requests.ask([](AppState& bench) { bench.desk.show_game(kind_of<Game>()); });
    }

    std::string typed_;
    std::string problem_;
};

} // namespace

std::unique_ptr<Window> make_code_window() {
    return std::make_unique<CodeWindow>();
}

} // namespace glassbox::gui
