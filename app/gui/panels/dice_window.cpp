// Every random draw up to the cursor, and what it meant.
#include "gui/frame/follower.hpp"
#include "gui/frame/presenting.hpp"
#include "gui/frame/reveal_prompt.hpp"
#include "gui/panels/windows.hpp"
#include "gui/widgets/widgets.hpp"

namespace glassbox::gui {
namespace {

class DiceWindow final : public Window {
    void draw(const AppState& bench, Requests& requests) override {
        // Even the number of draws would give something away.
        if (!bench.desk.revealed())
            return reveal_prompt("The draws decide the hidden state, so they are hidden too.", requests);

        const Timeline& timeline = bench.active().timeline();
        const int count = timeline.draws_until(timeline.cursor());
        if (count == 0) return note("No number has been drawn: this game was set up by hand.");
        const text::Pairs rules = timeline.rules();
        const std::optional<GeneratorRule>& generator = timeline.kind().generator;
        const text::Pair* library = generator ? text::find_pair(rules, generator->name) : nullptr;
        if (!begin_table(
                "draws",
                {{"Turn", "0 is the deal."},
                 {"Purpose"},
                 {"Raw", "The number that the generator gave."},
                 {"Bound", "How many results were possible."},
                 {"Result", "The remainder of raw divided by bound."},
                 {"Meaning"},
                 {"Stream", "One seed feeds separate streams: 1 sets a game up, and 2 serves play."}},
                0))
            return;
        const std::set<std::string> marks = marks_on_show(bench);
        const auto is_marked = [&](int index) { return marks.contains(text::format("draw {}", index + 1)); };
        int row_to_show = count - 1;
        for (int index = count - 1; index >= 0 && !marks.empty(); --index)
            if (is_marked(index)) row_to_show = index;
        const auto draw_row = [&](int index) {
            const auto [position, drawn, meaning] = timeline.draw(index);
            ImGui::TableNextRow();
            if (position == timeline.cursor() && position > 0)
                ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, palette().selected);
            if (is_marked(index)) highlight_row();
            cell(std::to_string(position));
            cell(drawn.purpose);
            ImGui::TableNextColumn();
            mono(text::format("{:>10}", drawn.raw), palette().muted);
            cell(std::to_string(drawn.bound));
            cell(std::to_string(drawn.result));
            cell(meaning, palette().secret);
            tooltip(meaning);
            cell(library != nullptr ? library->value + " rand()"
                                    : std::to_string(std::to_underlying(drawn.stream)));
        };
        visible_rows(count, draw_row, follower_.row_to_show(timeline.moment(), row_to_show));
        ImGui::EndTable();
    }

    AutoScroll follower_;
};

} // namespace

std::unique_ptr<Window> make_dice_window() {
    return std::make_unique<DiceWindow>();
}

} // namespace glassbox::gui
