#include "gui/panels/variables.hpp"

#include "support/text.hpp"

#include <cmath>
#include <map>

namespace glassbox::gui {
namespace {

using program::Value;

/// A local's place on the stack was another's before its function was called.
bool exists_at(const program::Trace& trace, program::StepNumber step, const Watch& watch) {
    for (const program::StackFrame& frame : program::frames_at(trace, step, step))
        for (const Value& variable : frame.variables)
            if (std::ranges::contains(variable.all_bytes(), watch.bytes.back().start, &program::Bytes::start))
                return true;
    return false;
}

void go_to_last_change(AppState& app, const Watch& watch) {
    const Debugger& debugger = app.debugger;
    const program::StepNumber now = debugger.step(app.timeline());
    const std::optional<program::StepNumber> change =
        debugger.trace.find_change(watch.bytes, now - 1, program::Towards::Past);
    if (change &&
        (exists_at(debugger.trace, *change, watch) || exists_at(debugger.trace, *change + 1, watch)))
        return app.seek_step(*change);
    app.notices.inform(text::format("No earlier line changed {}.", watch.name));
}

/// Makes the last widget lead to a value's changes.
void offer_changes(const Value& value, const std::string& name, Requests& requests) {
    if (!ImGui::IsItemHovered() || (value.bytes.empty() && value.parts.empty())) return;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    tooltip(text::format(
        "{} = {}{}\nClick to go to the line that last changed it. Right-click to break when it changes.",
        name, value.describe(200), value.before.empty() ? "" : ", was " + value.before));
    const bool is_right = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    if (!is_right && !was_clicked()) return;
    requests.ask([is_right, watch = Watch{name, value.all_bytes()}](AppState& app) {
        if (watch.bytes.empty()) return;
        if (!is_right) return go_to_last_change(app, watch);
        app.debugger.watch = watch;
        app.workspace().show("timeline");
    });
}

bool is_grid(const Value& value) {
    const auto is_row = [](const Value& row) {
        return row.kind == Value::List && !row.parts.empty() && row.parts.front().parts.empty();
    };
    return value.kind == Value::List && value.parts.size() > 1 && std::ranges::all_of(value.parts, is_row);
}

std::string cell_text(const Value& value) {
    if (value.kind == Value::Unknown) return "?";
    if (value.kind == Value::Boolean) return value.text == "true" ? "1" : "0";
    return value.kind == Value::Character && value.text[0] == '\0'
               ? ""
               : text::printable(value.text, 4).substr(0, 12);
}

/// Draws a two-dimensional array with its first index down and its second across. What is rare in it stands
/// out.
void draw_grid(const Value& grid, const std::string& name, Requests& requests) {
    std::map<std::string, std::size_t> counts;
    std::size_t columns = 0;
    std::size_t widest = 1;
    for (const Value& row : grid.parts) {
        columns = std::max(columns, row.parts.size());
        for (const Value& cell : row.parts) ++counts[cell_text(cell)];
    }
    for (const auto& [shown, count] : counts) widest = std::max(widest, shown.size());
    const float fitting = ImGui::GetContentRegionAvail().x / static_cast<float>(columns + 1);
    const float width = std::floor(std::clamp(fitting, 3.0F, em(0.5F + (0.6F * static_cast<float>(widest)))));
    const ImVec2 pitch{width, std::min(width, std::floor(em(0.95F)))};
    const ImVec2 corner = ImGui::GetCursorScreenPos() + pitch;
    const Pen index_pen{.colour = palette().muted, .size = std::min(em(0.65F), width * 0.7F)};
    for (std::size_t x = 0; x < columns && width > em(0.7F); ++x)
        write(corner + (pitch * ImVec2{static_cast<float>(x) + 0.5F, -0.5F}), centre, std::to_string(x),
              index_pen);
    std::optional<std::pair<std::size_t, std::size_t>> pointed;
    for (std::size_t y = 0; y < grid.parts.size(); ++y) {
        const ImVec2 start = corner + ImVec2{0, pitch.y * static_cast<float>(y)};
        if (!ImGui::IsRectVisible(start, start + pitch)) continue;
        if (width > em(0.7F))
            write(start + (pitch * ImVec2{-0.5F, 0.5F}), centre, std::to_string(y), index_pen);
        for (std::size_t x = 0; x < grid.parts[y].parts.size(); ++x) {
            const Value& cell = grid.parts[y].parts[x];
            const std::string shown = cell_text(cell);
            const bool is_common = counts[shown] * 3 > grid.parts.size() * columns;
            const Box box = Box::at(start + ImVec2{width * static_cast<float>(x), 0}, pitch - ImVec2{1, 1});
            fill(box, cell.has_changed ? palette().selected
                      : is_common      ? palette().raised
                                       : palette().hovered);
            if (cell.has_changed) outline(box, palette().accent);
            if (width > em(0.5F))
                write(box.centre(), centre, shown,
                      fitted(shown, width,
                             {is_common ? palette().muted : palette().text, pitch.y * 0.9F, theme().mono}));
            if (box.contains(ImGui::GetMousePos())) pointed = {x, y};
        }
    }
    bare_button("grid", Box::at(corner - pitch, pitch * ImVec2{static_cast<float>(columns + 1),
                                                               static_cast<float>(grid.parts.size() + 1)}));
    if (!pointed) return;
    const auto [x, y] = *pointed;
    offer_changes(grid.parts[y].parts[x], text::format("{}[{}][{}]", name, y, x), requests);
}

/// Draws the name and the value in a box of this width. `path` is the full name.
void draw_words(const Value& value, const std::string& path, float width, Requests& requests) {
    const Box box = Box::at(ImGui::GetCursorScreenPos(), {width, ImGui::GetTextLineHeight()});
    if (ImGui::IsRectVisible(box.min, box.max)) {
        if (value.has_changed) fill(box.inset(-1), palette().selected, em(0.2F));
        const Pen name_pen{.font = theme().mono};
        const std::string name = shortened(value.name, width * 0.6F, name_pen);
        const std::string shown = is_grid(value)
                                      ? text::format("{} by {}", value.text, value.parts.front().text)
                                      : value.describe();
        const float start = std::max(measure(name, name_pen).x + em(0.5F), std::min(em(5.5F), width * 0.45F));
        const std::string words = shortened((value.is_pointed_at ? "-> " : "") + shown, width - start);
        const float end = start + measure(words).x + em(0.4F);
        write(box.min, {}, name, name_pen);
        write(box.min + ImVec2{start, 0}, {}, words,
              {value.kind == Value::Unknown ? palette().warm : palette().secret});
        if (!value.before.empty() && measure("was " + value.before).x < width - end)
            write(box.min + ImVec2{end, 0}, {}, "was " + value.before, {palette().muted});
        ImGui::LogText("%s\n",
                       text::format("{} = {}", path, shown).c_str()); // For whatever reads the screen.
    }
    bare_button("value", box);
    offer_changes(value, path, requests);
}

/// Short values stand two to a row. Each other one has a row of its own, which unfolds to its parts.
void draw_values(std::span<const Value> values, const std::string& prefix, Requests& requests) {
    const float whole = ImGui::GetContentRegionAvail().x;
    const float half = whole > em(18) ? std::floor((whole - em(0.6F)) / 2) : whole;
    const auto is_short = [half](const Value& value) {
        return value.kind < Value::Text &&
               measure(value.name, {.font = theme().mono}).x + measure(value.text).x + em(1.5F) < half;
    };
    bool has_room = false;
    for (const bool wants_short : {true, false})
        for (int index = 0; const Value& value : values) {
            ++index;
            if (is_short(value) != wants_short) continue;
            ImGui::PushID(index);
            const std::string path = prefix + value.name;
            if (wants_short && has_room) ImGui::SameLine(0, em(0.6F));
            has_room = !has_room && half < whole;
            const bool is_open =
                !value.parts.empty() &&
                ImGui::TreeNodeEx("##parts", is_grid(value) ? ImGuiTreeNodeFlags_DefaultOpen : 0);
            if (!value.parts.empty()) ImGui::SameLine(0, 0);
            draw_words(value, path, wants_short ? half : ImGui::GetContentRegionAvail().x, requests);
            if (is_open && is_grid(value)) draw_grid(value, path, requests);
            if (is_open && !is_grid(value))
                draw_values(value.parts, value.kind == Value::Record ? path + '.' : path, requests);
            if (is_open && value.is_cut) note("The rest is not shown.");
            if (is_open) ImGui::TreePop();
            ImGui::PopID();
        }
}

} // namespace

void VariablesTable::draw(const PanelContext& context) {
    const Debugger& debugger = *context.debugger;
    const program::Trace& trace = debugger.trace;
    if (trace.turns() == 0) return;
    if (trace.symbols() == nullptr) return note("Variables are shown for C and C++ source, on x86-64.");
    if (!context.revealed) return context.offer_reveal("The variables are hidden from the player.");
    // Inside a turn, what the line has changed is marked, and otherwise what the whole turn has.
    const program::StepNumber step = debugger.step(context.timeline);
    const int turn = debugger.turn(context.timeline);
    const program::StepNumber before = debugger.is_inside_turn(context.timeline) ? step - 1
                                       : turn == 0 ? step
                                                   : trace.end_of_turn(turn - 1);
    if (read_at_.changed({debugger.revision, step, before}))
        frames_ = program::frames_at(trace, step, before);

    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.5F), std::round(em(0.15F))});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_IndentSpacing, em(0.7F));
    for (std::size_t index = 0; index < frames_.size(); ++index) {
        const program::StackFrame& frame = frames_[index];
        if (frame.function.empty() && frame.variables.empty()) continue;
        // Counted from the outside, a frame keeps what is unfolded in it while others come and go.
        ImGui::PushID(static_cast<int>(frames_.size() - index));
        heading(frame.function.empty() ? "Globals"
                                       : text::format("{}, line {}", frame.function, frame.place.line));
        draw_values(frame.variables, "", context.requests);
        ImGui::Spacing();
        ImGui::PopID();
    }
    ImGui::PopStyleVar(3);
}

} // namespace glassbox::gui
