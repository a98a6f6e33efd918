#include "gui/widgets/widgets.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace glassbox::gui {
namespace {

/// Dear ImGui's text box cannot wrap, so this turns some spaces into line breaks. That keeps the text's
/// length, and so the cursor's place.
void wrap(std::span<char> text, float width) {
    std::ranges::replace(text, '\n', ' ');
    auto line = text.begin();
    auto last_gap = text.end();
    for (auto gap = text.begin();; ++gap) {
        gap = std::find(gap, text.end(), ' ');
        if (last_gap != text.end() &&
            ImGui::CalcTextSize(std::to_address(line), std::to_address(gap)).x > width) {
            *last_gap = '\n';
            line = last_gap + 1;
        }
        if (gap == text.end()) return;
        last_gap = gap;
    }
}

/// The buffer is not marked as changed, as Undo would then take back the wrapping and never the typing.
int wrap_while_typing(ImGuiInputTextCallbackData* data) {
    wrap({data->Buf, static_cast<std::size_t>(data->BufTextLen)}, *static_cast<const float*>(data->UserData));
    return 0;
}

/// Without `wraps`, it is a box for code.
bool growing_box(const char* id, std::string& typed, std::size_t most_bytes, std::string_view hint,
                 float spare, bool wraps) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const float width = std::max(ImGui::GetContentRegionAvail().x - spare, em(3));
    float text_width = width - (2 * padding.x) - em(1.2F);
    std::string buffer = wraps ? wrapped(typed, text_width) : typed;
    const float lines = static_cast<float>(std::ranges::count(buffer, '\n') + 1);
    const Box box =
        Box::at(ImGui::GetCursorScreenPos(), {width, (lines * ImGui::GetFontSize()) + (2 * padding.y) + 1});
    buffer.resize(std::max(most_bytes, typed.size()) + 1);

    // The box is a window that is drawn later, so the hint shows only if the box has no colour of its own.
    fill(box, palette().control, ImGui::GetStyle().FrameRounding);
    const Pen pen{.colour = palette().muted, .size = ImGui::GetFontSize(), .font = ImGui::GetFont()};
    if (typed.empty()) write(box.min + padding, {}, shortened(hint, width - (2 * padding.x), pen), pen);
    // Dear ImGui would take back all that was typed.
    if (ImGui::GetActiveID() == ImGui::GetID(id) && ImGui::IsKeyPressed(ImGuiKey_Escape))
        ImGui::ClearActiveID();
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleVar(ImGuiStyleVar_ScrollbarSize, 1);
    ImGui::InputTextMultiline(id, buffer.data(), buffer.size(), box.size(),
                              wraps ? ImGuiInputTextFlags_CallbackAlways : ImGuiInputTextFlags_AllowTabInput,
                              wrap_while_typing, &text_width);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    buffer.resize(buffer.find('\0'));
    if (wraps) std::ranges::replace(buffer, '\n', ' ');
    return std::exchange(typed, buffer) != buffer;
}

/// While a finger scrolls, this is the active item, so that no widget under the finger is pressed.
ImGuiID scrolling_id() {
    return ImHashStr("finger scroll");
}

bool is_drag_taken() {
    ImGuiWindow* window = GImGui->ActiveIdWindow;
    // A press on text, or on nothing, counts as a drag of the window, although none of them can be moved so.
    if (GImGui->ActiveId == 0 || window == nullptr || GImGui->ActiveId == window->MoveId) return false;
    return GImGui->ActiveIdUsingAllKeyboardKeys ||
           GImGui->ActiveId == ImGui::GetWindowScrollbarID(window, ImGuiAxis_X) ||
           GImGui->ActiveId == ImGui::GetWindowScrollbarID(window, ImGuiAxis_Y);
}

/// The innermost window, where the finger came down, that can scroll further along the drag.
ImGuiWindow* window_to_scroll() {
    const ImVec2 drag = ImGui::GetMouseDragDelta();
    const ImGuiAxis axis = std::abs(drag.x) > std::abs(drag.y) ? ImGuiAxis_X : ImGuiAxis_Y;
    for (ImGuiWindow* window = GImGui->ActiveId != 0 ? GImGui->ActiveIdWindow : GImGui->HoveredWindow;
         window != nullptr; window = window->ParentWindow) {
        const float left =
            drag[axis] > 0 ? window->Scroll[axis] : window->ScrollMax[axis] - window->Scroll[axis];
        if (left > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0) return window;
        if ((window->Flags & ImGuiWindowFlags_ChildWindow) == 0) break;
    }
    return nullptr;
}

void draw_text(std::string_view text, Colour colour) {
    const std::string shown = text::compose(text);
    ImGui::PushStyleColor(ImGuiCol_Text, colour);
    ImGui::TextUnformatted(shown.data(), shown.data() + shown.size());
    ImGui::PopStyleColor();
}

/// A screen reader gets a drop-down list as one button for each choice.
void offer_choice(const char* list, std::size_t index, std::string_view name, std::size_t& chosen) {
    if (accessibility::add_button(name, index == chosen,
                                  ImHashData(&index, sizeof index, ImGui::GetID(list))))
        chosen = index;
}

bool plain_button(const char* text, std::optional<bool> is_chosen = {}) {
    const bool pressed = ImGui::Button(text);
    return accessibility::add_button({text, ImGui::FindRenderedTextEnd(text)}, is_chosen) || pressed;
}

/// Scrolls to the line that is being typed and, if there is room, to the buttons under it.
void keep_caret_in_sight() {
    const ImGuiPlatformImeData& caret = GImGui->PlatformImeDataPrev;
    if (!caret.WantVisible || GImGui->ActiveId == 0 || GImGui->ActiveIdWindow == nullptr) return;
    const ImVec2 top = caret.InputPos - ImVec2{0, ImGui::GetStyle().FramePadding.y};
    const float room = GImGui->ActiveIdWindow->InnerRect.GetHeight() - (2 * ImGui::GetStyle().ItemSpacing.y);
    ImGui::ScrollToRect(GImGui->ActiveIdWindow,
                        {top, top + ImVec2{1, std::clamp(room, 0.0F, 2.2F * finger_size())}},
                        ImGuiScrollFlags_KeepVisibleEdgeY);
}

/// A keyboard may type any word, and is then told what is wrong with it.
ImGuiInputTextFlags flags_for(Typing typing) {
    return typing == Typing::Number && finger_size() > 0 ? ImGuiInputTextFlags_CharsDecimal : 0;
}

/// The highest `Column::drops` that the current table must leave out, going by the widths that it last had.
int columns_to_drop(const std::vector<Column>& columns) {
    const ImGuiTable& table = *ImGui::GetCurrentTable();
    const float padding = (2 * table.CellPaddingX) + table.CellSpacingX1 + table.CellSpacingX2;
    const auto fits = [&](int dropped) {
        float width = 0;
        for (int index = 0; const Column& column : columns) {
            const float wanted = table.Columns[index++].WidthAuto;
            if (column.drops == 0 || column.drops > dropped)
                width += (column.stretches ? std::min(wanted, em(18)) : wanted) + padding;
        }
        return width <= table.WorkRect.GetWidth();
    };
    int dropped = 0;
    while (!fits(dropped) && std::ranges::contains(columns, dropped + 1, &Column::drops)) ++dropped;
    return dropped;
}

} // namespace

void label(std::string_view text, Colour colour) {
    draw_text(text, colour);
    accessibility::add_text(text);
}

void paragraph(std::string_view text, Colour colour) {
    ImGui::PushTextWrapPos();
    label(text, colour);
    ImGui::PopTextWrapPos();
}

std::string wrapped(std::string text, float width) {
    wrap(text, width);
    return text;
}

void note(std::string_view text) {
    paragraph(text, palette().muted);
}

void next_note(std::string_view text) {
    flow(measure(text).x + 1);
    note(text);
}

void heading(std::string_view text, float size, Colour colour) {
    ImGui::PushFont(theme().bold, em(size));
    paragraph(text, colour);
    ImGui::PopFont();
}

void fitted_label(std::string_view text, ImVec2 size, ImVec2 anchor, const Pen& pen) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    Pen fitting = fitted(text, size.x, pen);
    fitting.size = std::max(std::round(fitting.size), 1.0F);
    const ImVec2 offset = (size - measure(text, fitting)) * anchor;
    ImGui::SetCursorScreenPos(corner + ImVec2{std::floor(offset.x), std::floor(offset.y)});
    ImGui::PushFont(fitting.font, fitting.size);
    label(text, fitting.colour);
    ImGui::PopFont();
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy(size);
}

void section(const char* title) {
    ImGui::PushFont(theme().bold, 0);
    ImGui::SeparatorText(title);
    accessibility::add_text(title);
    ImGui::PopFont();
}

void mono(std::string_view text, Colour colour) {
    ImGui::PushFont(theme().mono, 0);
    label(text, colour);
    ImGui::PopFont();
}

void chip(std::string_view text, Colour colour) {
    const Pen pen{.colour = colour, .size = em(0.9F)};
    const Box box = Box::at(ImGui::GetCursorScreenPos(), {measure(text, pen).x + em(), em(1.35F)});
    fill(box, palette().control, em(0.7F));
    write(box.centre(), centre, text, pen);
    ImGui::Dummy(box.size());
    accessibility::add_text(text);
}

void next_chip(std::string_view text, Colour colour) {
    flow(measure(text, {.size = em(0.9F)}).x + em());
    chip(text, colour);
}

bool is_pointed_at(Box box) {
    return ImGui::IsWindowHovered() && ImGui::IsMouseHoveringRect(box.min, box.max);
}

bool was_clicked() {
    const ImGuiIO& io = ImGui::GetIO();
    return ImGui::IsMouseReleased(ImGuiMouseButton_Left) &&
           io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] < io.MouseDragThreshold * io.MouseDragThreshold;
}

bool is_enter_pressed() {
    return ImGui::IsKeyPressed(ImGuiKey_Enter, false) || ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false);
}

void tooltip(std::string_view text) {
    if (!text.empty() && ImGui::IsItemHovered(ImGuiHoveredFlags_ForTooltip)) show_tooltip(text);
}

void show_tooltip(std::string_view text) {
    if (!ImGui::BeginTooltip()) return;
    ImGui::PushFont(theme().regular, em());
    ImGui::PushTextWrapPos(em(24));
    label(text);
    ImGui::PopTextWrapPos();
    ImGui::PopFont();
    ImGui::EndTooltip();
}

float button_width(std::string_view text) {
    return std::ceil(measure(text).x) + (2 * ImGui::GetStyle().FramePadding.x);
}

void flow(float width) {
    ImGui::SameLine();
    if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

bool button(const char* text, bool enabled) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = plain_button(text);
    ImGui::EndDisabled();
    return pressed;
}

bool next_button(const char* text, bool enabled) {
    flow(button_width(text));
    return button(text, enabled);
}

bool main_button(const char* text, Colour colour) {
    ImGui::PushStyleColor(ImGuiCol_Text, palette().on_accent);
    ImGui::PushStyleColor(ImGuiCol_Button, colour);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, palette().text);
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, palette().muted);
    const bool pressed = plain_button(text);
    ImGui::PopStyleColor(4);
    return pressed;
}

bool bare_button(const std::string& id, Box box, ImGuiButtonFlags flags) {
    ImGui::SetCursorScreenPos(box.min);
    return ImGui::InvisibleButton(id.c_str(), {std::max(box.size().x, 1.0F), std::max(box.size().y, 1.0F)},
                                  flags);
}

bool icon_button(const char* id, Icon icon, std::string_view explanation) {
    const bool pressed = ImGui::Button(id, {std::max(em(2), finger_size()), ImGui::GetFrameHeight()});
    const ImVec2 middle = Box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}.centre();
    tooltip(explanation);

    const Colour ink = icon == Icon::Play || icon == Icon::Pause ? palette().accent : palette().text;
    const float facing = icon == Icon::First || icon == Icon::Back ? -1 : 1;
    const auto at = [&](float x, float y) { return middle + (ImVec2{x, y} * em(facing)); };
    const auto bar = [&](float x) { fill(Box::around(at(x, 0), {em(0.16F), em(0.76F)}), ink); };
    const auto arrow = [&](float x) {
        canvas().AddTriangleFilled(at(x - 0.3F, -0.4F), at(x + 0.35F, 0), at(x - 0.3F, 0.4F), ink);
    };
    if (icon == Icon::Pause) {
        bar(-0.18F);
        bar(0.18F);
    } else if (icon == Icon::Play) {
        arrow(0.05F);
    } else if (icon == Icon::First || icon == Icon::Last) {
        arrow(-0.1F);
        bar(0.36F);
    } else {
        for (const float y : {-0.34F, 0.34F}) canvas().AddLine(at(-0.17F, y), at(0.19F, 0), ink, em(0.14F));
    }
    return accessibility::add_button(explanation) || pressed;
}

void caption(std::string_view text, float width, float column) {
    if (finger_size() > 0) {
        width += em(2.7F); // The buttons inside a field are larger.
        const bool follows_another = ImGui::GetCursorScreenPos().y < ImGui::GetItemRectMax().y;
        if (follows_another && ImGui::GetContentRegionAvail().x < measure(text).x + width) ImGui::NewLine();
    }
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    label(text, palette().muted);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + column));
    ImGui::SetNextItemWidth(std::max(std::min(width, ImGui::GetContentRegionAvail().x), em(3)));
}

bool text_box(const char* id, std::string& typed, const char* hint, Typing typing) {
    std::array<char, 1024> buffer{};
    typed.copy(buffer.data(), buffer.size() - 1);
    const bool edited = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(),
                                                 ImGuiInputTextFlags_AutoSelectAll | flags_for(typing));
    if (edited) typed = buffer.data();
    return accessibility::add_text_box(typed, hint) || (ImGui::IsItemDeactivated() && is_enter_pressed());
}

bool prompt_box(const char* id, std::string& typed, const char* hint) {
    const bool was_kept = std::exchange(ImGui::GetIO().ConfigInputTextEnterKeepActive, true);
    std::array<char, 1024> buffer{};
    typed.copy(buffer.data(), buffer.size() - 1);
    const bool entered = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(),
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::GetIO().ConfigInputTextEnterKeepActive = was_kept;
    if (ImGui::IsItemActive()) typed = buffer.data();
    if (ImGuiInputTextState* state = ImGui::GetInputTextState(ImGui::GetItemID());
        entered && state != nullptr)
        state->ClearText();
    return accessibility::add_text_box(typed, hint) || entered;
}

bool CheckedBox::draw(const char* id, const char* hint, std::string_view explanation) {
    if (std::exchange(wants_focus_, false)) ImGui::SetKeyboardFocusHere();
    const bool entered = text_box(id, typed, hint, typing_);
    if (ImGui::IsItemEdited()) problem_.clear();
    if (problem_.empty()) tooltip(explanation);
    return entered;
}

void CheckedBox::show_problem() const {
    if (!problem_.empty()) paragraph(text::sentence(problem_), palette().danger);
}

void push_list_spacing() {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing,
                         std::max(ImGui::GetStyle().ItemSpacing.y, finger_size() - em()));
}

bool choose_index(const char* id, std::span<const std::string_view> names, std::size_t& chosen) {
    const std::size_t before = chosen;
    if (ImGui::BeginCombo(id, std::string(names[chosen]).c_str(), ImGuiComboFlags_HeightLargest)) {
        push_list_spacing();
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (ImGui::Selectable(std::string(names[index]).c_str(), index == before)) chosen = index;
            if (index == before) ImGui::SetItemDefaultFocus();
        }
        ImGui::PopStyleVar();
        ImGui::EndCombo();
    }
    for (std::size_t index = 0; index < names.size(); ++index) offer_choice(id, index, names[index], chosen);
    return chosen != before;
}

bool choose_text(const char* id, std::string_view none, std::span<const std::string> texts,
                 std::size_t& chosen) {
    const auto name = [&](std::size_t index) -> std::string_view {
        return index == 0 ? none : texts[index - 1];
    };
    const std::size_t before = chosen;
    const float width = std::clamp(ImGui::GetWindowWidth() / 4, em(12), em(18));
    flow(width);
    ImGui::SetNextItemWidth(width);
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImGui::GetStyle().FramePadding;
    if (ImGui::BeginCombo(id, "", ImGuiComboFlags_HeightLarge)) {
        push_list_spacing();
        for (std::size_t index = 0; index <= texts.size(); ++index) {
            ImGui::PushID(static_cast<int>(index));
            if (ImGui::Selectable("##choice", index == before)) chosen = index;
            ImGui::PopID();
            ImGui::SameLine(0, 0);
            label(name(index));
        }
        ImGui::PopStyleVar();
        ImGui::EndCombo();
    }
    for (std::size_t index = 0; index <= texts.size(); ++index) offer_choice(id, index, name(index), chosen);
    write(corner, {}, shortened(name(chosen), width - em(2.4F)));
    return chosen != before;
}

bool stepper(const char* id, int& value, int lowest, int highest, int step) {
    const int before = value;
    ImGui::InputInt(id, &value, step, step, flags_for(Typing::Number));
    value = std::clamp(value, lowest, highest);
    return value != before;
}

bool slider(const char* id, int& value, int lowest, int highest, std::string_view text) {
    // Dear ImGui's handle would cover the text, so a knob on the lower edge takes its place.
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, 0U);
    ImGui::PushStyleColor(ImGuiCol_SliderGrabActive, 0U);
    const bool changed = ImGui::SliderInt(id, &value, lowest, highest, "",
                                          ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput);
    ImGui::PopStyleColor(2);
    if (ImGui::IsItemActive()) keep_drag();
    const Box box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    const float share =
        static_cast<float>(value - lowest) / static_cast<float>(std::max(highest - lowest, 1));
    const float x = box.min.x + em(0.3F) + ((box.size().x - em(0.6F)) * share);
    fill({box.min, {x, box.max.y}}, palette().selected, ImGui::GetStyle().FrameRounding);
    fill({{box.min.x + em(0.2F), box.max.y - em(0.16F)}, {x, box.max.y}}, palette().accent);
    canvas().AddCircleFilled({x, box.max.y - em(0.08F)}, em(0.26F), palette().accent);
    write(box.centre(), centre, shortened(text, box.size().x));
    return changed;
}

bool segments(std::span<const std::string_view> names, std::size_t& chosen) {
    const std::size_t before = chosen;
    ImGui::PushStyleVarX(ImGuiStyleVar_ItemSpacing, em(0.15F));
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string name(names[index]);
        if (index > 0) flow(button_width(name));
        ImGui::PushStyleColor(ImGuiCol_Button, index == before ? palette().selected : palette().control);
        if (plain_button(name.c_str(), index == before)) chosen = index;
        ImGui::PopStyleColor();
        const ImVec2 corner = ImGui::GetItemRectMax();
        if (index == before)
            fill({{ImGui::GetItemRectMin().x, corner.y - em(0.14F)}, corner}, palette().accent, em(0.1F));
    }
    ImGui::PopStyleVar();
    return chosen != before;
}

bool begin_dialog(const char* title, float width) {
    ImGuiViewport& screen = *ImGui::GetMainViewport();
    ImGui::SetNextWindowPos(screen.GetCenter(), ImGuiCond_Always, centre);
    ImGui::SetNextWindowSize({std::min(width, screen.Size.x), 0});
    // Dear ImGui would leave the height of the menu bar free, which a low screen cannot spare.
    const ImVec2 work_size = std::exchange(screen.WorkSize, screen.Size);
    const bool is_open = ImGui::BeginPopupModal(title, nullptr,
                                                ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                                                    ImGuiWindowFlags_NoSavedSettings);
    screen.WorkSize = work_size;
    if (is_open) accessibility::begin_region(title, accessibility::Region::Kind::Dialog);
    return is_open;
}

bool paragraph_box(const char* id, std::string& typed, std::size_t most_bytes, std::string_view hint,
                   float spare) {
    return growing_box(id, typed, most_bytes, hint, spare, true);
}

bool code_box(const char* id, std::string& typed, std::size_t most_bytes, std::string_view hint) {
    return growing_box(id, typed, most_bytes, hint, 0, false);
}

void scroll_by_finger() {
    const ImGuiIO& io = ImGui::GetIO();
    if (finger_size() > 0 && !ImGui::IsAnyMouseDown()) keep_caret_in_sight();
    if (GImGui->ActiveId != scrolling_id()) {
        if (io.MouseSource != ImGuiMouseSource_TouchScreen ||
            !ImGui::IsMouseDragging(ImGuiMouseButton_Left) || is_drag_taken())
            return;
        ImGuiWindow* window = window_to_scroll();
        if (window == nullptr) return;
        ImGui::SetActiveID(scrolling_id(), window);
    }
    // Scrolling stays active through the frame of the release, on which a menu item would act.
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left) && !ImGui::IsMouseReleased(ImGuiMouseButton_Left))
        return ImGui::ClearActiveID();
    ImGui::KeepAliveID(scrolling_id());
    ImGuiWindow* window = GImGui->ActiveIdWindow;
    ImGui::SetScrollX(window, window->Scroll.x - io.MouseDelta.x);
    ImGui::SetScrollY(window, window->Scroll.y - io.MouseDelta.y);
}

void keep_drag() {
    // This is how Dear ImGui marks its own drags.
    if (ImGui::GetIO().MouseSource == ImGuiMouseSource_TouchScreen) ImGui::SetActiveIdUsingAllKeyboardKeys();
}

bool begin_table(const char* id, const std::vector<Column>& columns, std::optional<float> height) {
    ImGuiTableFlags flags = ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit |
                            ImGuiTableFlags_PadOuterX | ImGuiTableFlags_NoSavedSettings;
    if (height) flags |= ImGuiTableFlags_ScrollY;
    if (height == 0) height = std::max(ImGui::GetContentRegionAvail().y, em(4));
    // On a phone the cells get less padding, which leaves more room for their text.
    const bool is_narrow = finger_size() > 0 && ImGui::GetContentRegionAvail().x < em(26);
    // The padding is set and not pushed, because a table that scrolls is a window with its own style stack.
    float& padding = ImGui::GetStyle().CellPadding.x;
    const float usual = std::exchange(padding, is_narrow ? std::floor(padding / 2) : padding);
    const bool is_visible =
        ImGui::BeginTable(id, static_cast<int>(columns.size()), flags, {0, height.value_or(0)});
    padding = usual;
    if (!is_visible) return false;

    const int dropped = columns_to_drop(columns);
    for (int index = 0; const Column& column : columns) {
        const bool is_dropped = column.drops > 0 && column.drops <= dropped;
        // A column cannot be measured while it is left out, so it keeps its last width.
        ImGui::GetCurrentTable()->Columns[index++].IsPreserveWidthAuto |= is_dropped;
        ImGui::TableSetupColumn(std::string(column.title).c_str(),
                                (column.stretches ? ImGuiTableColumnFlags_WidthStretch : 0) |
                                    (is_dropped ? ImGuiTableColumnFlags_Disabled : 0));
    }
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
    const float room = ImGui::GetContentRegionAvail().x;
    if ((ImGui::TableGetColumnFlags() & ImGuiTableColumnFlags_WidthStretch) == 0 || measure(text).x <= room)
        return label(text, colour);
    draw_text(shortened(text, room), colour);
    accessibility::add_text(text);
    tooltip(text);
    // The table learns the width that the whole text would like.
    ImVec2& extent = ImGui::GetCurrentWindow()->DC.CursorMaxPos;
    extent.x = std::max(extent.x, ImGui::GetItemRectMin().x + measure(text).x);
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
