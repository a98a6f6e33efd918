#include "gui/look/table.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace glassbox::gui {

bool begin_table(const char* id, const std::vector<Column>& columns, std::optional<float> height) {
    ImGuiTableFlags flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit |
                            ImGuiTableFlags_PadOuterX | ImGuiTableFlags_NoSavedSettings;
    if (height) flags |= ImGuiTableFlags_ScrollY;
    if (height && std::ranges::none_of(columns, &Column::stretches)) flags |= ImGuiTableFlags_ScrollX;
    if (height == 0) height = std::max(ImGui::GetContentRegionAvail().y, em(4));
    // On a phone the gaps give way before the text does.
    const bool is_narrow = finger_size() > 0 && ImGui::GetContentRegionAvail().x < em(26);
    float& padding =
        ImGui::GetStyle().CellPadding.x; // Set by hand: a table that scrolls is a window, with its own stack.
    const float usual = std::exchange(padding, is_narrow ? std::floor(padding / 2) : padding);
    const bool is_visible =
        ImGui::BeginTable(id, static_cast<int>(columns.size()), flags, {0, height.value_or(0)});
    padding = usual;
    if (!is_visible) return false;

    for (const Column& column : columns)
        ImGui::TableSetupColumn(std::string(column.title).c_str(),
                                column.stretches ? ImGuiTableColumnFlags_WidthStretch : 0);
    ImGui::TableSetupScrollFreeze(0, 1);
    // An ordinary row, because a header row does not widen its columns to fit.
    ImGui::TableNextRow();
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg0, palette().control);
    for (const Column& column : columns) {
        cell(column.title, palette().muted);
        tooltip(column.explanation);
    }
    return true;
}

float table_height(int rows) {
    return (static_cast<float>(rows + 1) * (em() + (2 * ImGui::GetStyle().CellPadding.y))) + 2;
}

void cell(std::string_view text, Colour colour) {
    ImGui::TableNextColumn();
    label(text, colour);
}

void highlight_row() {
    ImGui::TableSetBgColor(ImGuiTableBgTarget_RowBg1, faded(rgb(0xffd000), 0.3F));
}

bool row_button(int index, std::string_view text, bool selected) {
    ImGui::TableNextRow();
    cell(text);
    ImGui::SameLine(0, 0);
    const ImVec2 text_corner = ImGui::GetItemRectMin();
    ImGui::PushID(index);
    const bool pressed = ImGui::Selectable("##row", selected, ImGuiSelectableFlags_SpanAllColumns);
    ImGui::PopID();
    // The bar tells the selected row by shape as well as by colour.
    if (selected) fill(Box::at(text_corner - ImVec2{em(0.35F), 0}, {em(0.18F), em()}), palette().accent);
    return pressed;
}

void visible_rows(int count, const std::function<void(int)>& draw_row, std::optional<int> scroll_to) {
    ImGuiListClipper clipper;
    clipper.Begin(count);
    if (scroll_to && *scroll_to >= 0 && *scroll_to < count) clipper.IncludeItemByIndex(*scroll_to);
    while (clipper.Step())
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            draw_row(row);
            if (row == scroll_to) ImGui::SetScrollHereY();
        }
}

} // namespace glassbox::gui
