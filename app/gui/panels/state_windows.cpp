// The State and Dice windows, which show the engine's insides.
#include "gui/panels/panel.hpp"
#include "gui/panels/variables.hpp"
#include "gui/panels/windows.hpp"
#include "gui/window/watcher.hpp"
#include "support/text.hpp"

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

/// Shows every field of the state at the cursor, and what the last move changed.
class StateWindow final : public Panel {
public:
    StateWindow() : Panel({"state", "State", Role::Panel, {18, 12}}) {}

private:
    void draw(const PanelContext& context) override {
        if (context.debugger != nullptr) return variables_.draw(context);
        const Timeline& timeline = context.timeline;
        const Position now = timeline.cursor();
        const Position before = std::max(now - 1, 0);

        const bool scrolls = scroll_.row_to_show(timeline.moment(), context.lesson_visit).has_value();
        if (begin_table("fields", {{"Field", "Point at a field to see what it means."},
                                   {"Value", "What the last move changed is in bold.", true}})) {
            if (context.revealed)
                draw_fields(timeline.hidden_fields_at(now), timeline.hidden_fields_at(before),
                            palette().secret, context.marks, scrolls);
            draw_fields(timeline.known_fields_at(now), timeline.known_fields_at(before), palette().text,
                        context.marks, scrolls);
            ImGui::EndTable();
        }
        if (!context.revealed) context.offer_reveal("The other fields are hidden from the player.");
    }

    AutoScroll scroll_;
    VariablesTable variables_;
};

/// Shows every random draw up to the cursor, and what it meant.
class DiceWindow final : public Panel {
public:
    DiceWindow() : Panel({"dice", "Dice", Role::Panel, {30, 12}}) {}

private:
    void draw(const PanelContext& context) override {
        // Even the number of draws would give something away.
        if (!context.revealed)
            return context.offer_reveal("The draws decide the hidden state, so they are hidden too.");

        if (context.debugger != nullptr) return draw_program(context, *context.debugger);
        const Timeline& timeline = context.timeline;
        const int count = timeline.draws_until(timeline.cursor());
        const int turn = timeline.game_progress().turns;
        const int latest = turn == 0 ? count : count - timeline.draws_until(turn - 1);
        const std::string subject = turn == 0 ? "The set-up" : text::format("Turn {}", turn);
        note(text::format("{} needed {}.", subject, latest == 0 ? "no draw" : text::counted(latest, "draw")));
        if (count == 0) return;
        const text::Pairs rules = timeline.rules();
        const std::optional<GeneratorRule>& generator = timeline.kind().generator;
        const text::Pair* library = generator ? text::find_pair(rules, generator->name) : nullptr;
        if (!begin_table("draws",
                         {{"Turn", "0 is the deal."},
                          {"Stream", "One seed feeds separate streams: 1 sets a game up, and 2 serves play.",
                           false, 1},
                          {"Purpose", "", false, 4},
                          {"Raw", "The number that the generator gave.", false, 2},
                          {"Bound", "How many results were possible.", false, 3},
                          {"Result", "The remainder of raw divided by bound.", false, 3},
                          {"Meaning", "", true}},
                         0))
            return;
        const std::set<std::string>& marks = context.marks;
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
            cell(library != nullptr ? library->value + " rand()"
                                    : std::to_string(std::to_underlying(drawn.stream)));
            cell(drawn.purpose);
            ImGui::TableNextColumn();
            mono(text::format("{:>10}", drawn.raw), palette().muted);
            cell(std::to_string(drawn.bound));
            cell(std::to_string(drawn.result));
            cell(meaning, palette().secret);
            tooltip(
                text::format("{}: {} mod {} is {}.", drawn.purpose, drawn.raw, drawn.bound, drawn.result));
        };
        visible_rows(count, draw_row, scroll_.row_to_show(timeline.moment(), row_to_show));
        ImGui::EndTable();
    }

    void draw_program(const PanelContext& context, const Debugger& debugger) {
        const program::Trace& trace = debugger.trace;
        if (trace.symbols() == nullptr) return note("Draws are shown for C and C++ source.");
        const std::span<const program::Trace::Event> draws =
            trace.draws_until(debugger.step(context.timeline));
        if (draws.empty()) return note("It has not called rand() yet. The engines of <random> are not seen.");
        if (!begin_table("calls", {{"Turn"}, {.title = "Line", .drops = 1}, {"rand()"}, {"Source", "", true}},
                         0))
            return;
        const auto draw_row = [&](int index) {
            const auto [step, value] = draws[index];
            if (row_button(index, std::to_string(trace.turn_of(step)),
                           step == debugger.step(context.timeline)))
                context.requests.ask([step](AppState& app) { app.seek_step(step); });
            cell(std::to_string(trace.place_at(step).line));
            cell(std::to_string(value), palette().secret);
            cell(debugger.source_at(trace.place_at(step)), palette().muted);
        };
        const int count = static_cast<int>(draws.size());
        visible_rows(count, draw_row, scroll_.row_to_show(context.timeline.moment(), count - 1));
        ImGui::EndTable();
    }

    AutoScroll scroll_;
};

} // namespace

std::unique_ptr<Window> make_state_window() {
    return std::make_unique<StateWindow>();
}

std::unique_ptr<Window> make_dice_window() {
    return std::make_unique<DiceWindow>();
}

} // namespace glassbox::gui
