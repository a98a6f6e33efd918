#include "gui/shell/new_game_dialog.hpp"

#include "game/seeds.hpp"
#include "gui/widgets/widgets.hpp"
#include "support/unicode.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

bool is_enter_pressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
}

/// A large button, with the level's summary under its title.
bool level_button(const Level& level, bool is_chosen, float width) {
    const std::string title(level.title);
    const std::string_view summary = level.summary.empty() ? "Set each rule yourself." : level.summary;
    const Box box = Box::at(ImGui::GetCursorScreenPos(), {width, std::ceil(em(2.7F))});
    const bool pressed = bare_button(title, box, ImGuiButtonFlags_EnableNav);
    if (is_chosen) ImGui::SetItemDefaultFocus();
    fill(box,
         is_chosen ? palette().selected : (ImGui::IsItemHovered() ? palette().hovered : palette().control),
         em(0.35F));

    const ImVec2 knob{box.min.x + em(1.1F), box.centre().y};
    canvas().AddCircle(knob, em(0.45F), is_chosen ? palette().accent : palette().muted, 0, em(0.1F));
    if (is_chosen) canvas().AddCircleFilled(knob, em(0.25F), palette().accent);
    const float indent = em(2.1F);
    write(box.min + ImVec2{indent, em(0.82F)}, left, title, {.font = theme().bold});
    write(box.min + ImVec2{indent, em(1.9F)}, left, summary,
          fitted(summary, box.size().x - indent - em(0.3F), {.colour = palette().muted, .size = em(0.92F)}));
    return pressed;
}

} // namespace

void NewGameDialog::draw(const AppState& bench, Requests& requests) {
    const Timeline& game = bench.active().timeline();
    const std::string title = text::format("New game of {}", game.kind().title);
    if (bench.desk.wanted_dialog() == Dialog::NewGame) {
        level_ = &game.level();
        rules_ = game.rules();
        seed_choice_ = SeedChoice::Random;
        typed_seed_ = std::to_string(game.seed());
        problem_.clear();
        ImGui::OpenPopup(title.c_str());
        requests.ask([](AppState& target) { target.desk.want_dialog(Dialog::None); });
    }
    const bool was_typing = ImGui::GetIO().WantTextInput;
    // On a low screen the levels stand in two columns, which keeps Start in sight.
    const ImVec2 screen = ImGui::GetMainViewport()->Size;
    const int columns = screen.y < em(35) && screen.x > em(42) ? 2 : 1;
    if (!begin_dialog(title.c_str(), columns == 1 ? em(25) : em(46))) return;
    // With no keyboard cursor in sight, Enter has no other meaning.
    bool starts =
        is_enter_pressed() && !ImGui::GetIO().NavVisible && !was_typing && !ImGui::IsWindowAppearing();
    starts |= draw_levels(game.kind(), columns);
    if (level_ == &custom_level) games_.at(index_of(bench.games.kinds(), game.kind())).edit_rules(rules_);
    starts |= draw_seed();

    if (!problem_.empty()) paragraph(problem_, palette().danger);
    if (main_button("Start") || starts) start(requests);
    const bool escaped = ImGui::IsKeyPressed(ImGuiKey_Escape) && ImGui::IsWindowFocused() && !was_typing;
    if (next_button("Cancel") || escaped) ImGui::CloseCurrentPopup();
    if (game.last() > 0 && !game.game_progress_at(game.last()).is_over())
        next_note("Start gives up this game.");
    ImGui::EndPopup();
}

bool NewGameDialog::draw_levels(const GameKind& kind, int columns) {
    bool starts = false;
    const float gap = std::round(em(0.25F));
    const float pitch = std::floor((ImGui::GetContentRegionAvail().x + gap) / static_cast<float>(columns));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
    for (int index = 0; const Level* level : levels_and_custom(kind)) {
        if (index++ % columns > 0) ImGui::SameLine();
        if (!level_button(*level, level == level_, pitch - gap)) continue;
        if (level == &custom_level) {
            // It starts from the rules chosen before, and first shows them.
            starts = level == level_ && is_enter_pressed();
        } else {
            rules_ = text::read_pairs(level->rules);
            starts = is_enter_pressed() || ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 2;
        }
        level_ = level;
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    return starts;
}

bool NewGameDialog::draw_seed() {
    constexpr std::array<std::string_view, 3> choices{"Random", "Today's game", "Seed"};
    std::size_t chosen = std::to_underlying(seed_choice_);
    const bool changed = segments(choices, chosen);
    seed_choice_ = static_cast<SeedChoice>(chosen);
    if (seed_choice_ == SeedChoice::Random) next_note("A game that nobody has seen.");
    if (seed_choice_ == SeedChoice::Today)
        next_note(text::format("Seed {}: the same for everyone today.", seed_of_day()));
    if (seed_choice_ != SeedChoice::Typed) return false;
    flow(em(14));
    caption("Number", em(9));
    if (changed) ImGui::SetKeyboardFocusHere();
    return text_box("##seed", typed_seed_);
}

void NewGameDialog::start(Requests& requests) {
    Expected<Seed> seed = seed_choice_ == SeedChoice::Today ? seed_of_day() : fresh_seed();
    if (seed_choice_ == SeedChoice::Typed) seed = read_seed(text::decode(typed_seed_), "a seed");
    problem_ = seed ? "" : text::sentence(seed.error().message);
    if (!seed) return;
    requests.ask([seed = *seed, rules = rules_](AppState& bench) {
        bench.notices.report(bench.active().start(seed, rules));
    });
    ImGui::CloseCurrentPopup();
}

} // namespace glassbox::gui
