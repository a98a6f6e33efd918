// Every field of the state at the cursor, with what the last move changed.
#include "gui/frame/follower.hpp"
#include "gui/frame/presenting.hpp"
#include "gui/frame/reveal_prompt.hpp"
#include "gui/panels/windows.hpp"
#include "gui/widgets/widgets.hpp"

namespace glassbox::gui {
namespace {

using Fields = std::vector<Field>;

void draw_fields(const Fields& now, const Fields& before, Colour colour, const std::set<std::string>& marks,
                 bool scrolls_to_marks) {
    for (std::size_t index = 0; index < now.size(); ++index) {
        const bool changed = now[index].value != before[index].value;
        ImGui::TableNextRow();
        if (changed) ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, palette().selected);
        ImGui::TableNextColumn();
        mono(now[index].name, colour);
        if (marks.contains(text::format("field {}", now[index].name))) {
            highlight_row();
            if (scrolls_to_marks) ImGui::SetScrollHereY(0.9F);
        }
        tooltip(now[index].meaning);
        ImGui::TableNextColumn();
        if (!changed) {
            paragraph(now[index].value, colour);
            continue;
        }
        heading(now[index].value, 1, colour);
        next_note("was " + before[index].value);
    }
}

class StateWindow final : public Window {
    void draw(const AppState& bench, Requests& requests) override {
        const Timeline& timeline = bench.active().timeline();
        const Position now = timeline.cursor();
        const Position before = std::max(now - 1, 0);
        const std::set<std::string> marks = marks_on_show(bench);
        const bool scrolls = follower_.row_to_show(timeline.moment(), bench.lesson.visits).has_value();
        if (begin_table("fields", {{"Field", "Point at a field to see what it means."},
                                   {"Value", "What the last move changed is in bold.", true}})) {
            if (bench.desk.revealed())
                draw_fields(timeline.hidden_fields_at(now), timeline.hidden_fields_at(before),
                            palette().secret, marks, scrolls);
            draw_fields(timeline.known_fields_at(now), timeline.known_fields_at(before), palette().text,
                        marks, scrolls);
            ImGui::EndTable();
        }
        if (!bench.desk.revealed()) reveal_prompt("The other fields are hidden from the player.", requests);
    }

    AutoScroll follower_;
};

} // namespace

std::unique_ptr<Window> make_state_window() {
    return std::make_unique<StateWindow>();
}

} // namespace glassbox::gui
