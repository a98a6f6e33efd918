#include "gui/dock/view.hpp"

#include "gui/look/finger_scroll.hpp"
#include "gui/look/paint.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <imgui_internal.h>

namespace glassbox::gui::dock {
namespace {

constexpr std::string_view name_prefix = "###window/";
constexpr ImGuiWindowFlags frameless = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                       ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                                       ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing;
constexpr ImGuiWindowFlags fixed =
    frameless | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoBringToFrontOnFocus;

bool press_area(const char* id, Box box) {
    ImGui::SetCursorScreenPos(box.min);
    const bool pressed = ImGui::InvisibleButton(id, ImMax(box.size(), {1, 1}));
    if (ImGui::IsItemActive()) keep_drag();
    return pressed;
}

/// The window that Dear ImGui gives the keyboard to; empty when it is none of the dock's.
Key key_with_keyboard() {
    const ImGuiWindow* window = GImGui->NavWindow;
    const std::string_view name = window == nullptr ? "" : window->RootWindow->Name;
    return Key(name.starts_with(name_prefix) ? name.substr(name_prefix.size()) : "");
}

/// The arrow keys scroll only from widget to widget, which would leave the text after the last one out of
/// reach.
void scroll_past_last_widget() {
    const ImGuiDir direction = GImGui->NavMoveDir;
    if (GImGui->NavWindow != ImGui::GetCurrentWindow() || !ImGui::NavMoveRequestButNoResultYet()) return;
    if (direction == ImGuiDir_Up || direction == ImGuiDir_Down)
        ImGui::SetScrollY(ImGui::GetScrollY() + em(direction == ImGuiDir_Up ? -3 : 3));
}

} // namespace

Key View::focus_after_clicks(const Key& focus) const {
    const Key clicked = key_with_keyboard();
    return focus == given_focus_ && arrangement_.pane_of(clicked) != nullptr ? clicked : focus;
}

Key View::draw(Layout& layout, const Key& focus, Rect area, const Contents& contents) {
    metrics_ = {.em = em()};
    arrangement_ = arrange(layout, area, metrics_, contents.is_shown, [&](const Key& key) {
        return std::round(measure(contents.title(key), {.font = theme().bold}).x + em(2.6F));
    });

    draw_host();
    ImGuiWindow* host = ImGui::FindWindowByName("###dock");
    for (const Pane& pane : arrangement_.panes) draw_pane(pane, focus, contents);
    ImGui::BringWindowToDisplayBack(host);
    if (drag_ && !drag_->follow_mouse(arrangement_, metrics_, contents.title(drag_->key()), edits_))
        drag_.reset();

    if (key_with_keyboard() == focus) given_focus_ = focus;
    for (const Edit& edit : std::exchange(edits_, {})) edit(layout);
    return pressed_.empty() ? focus : std::exchange(pressed_, {});
}

void View::draw_alone(const Key& focus, Rect area, const Contents& contents) {
    arrangement_ = {.area = area};
    drag_.reset();
    if (!focus.empty())
        arrangement_.panes.push_back({.rect = area, .tabs = {{focus}}, .selected = focus, .is_alone = true});
    for (const Pane& pane : arrangement_.panes) draw_pane(pane, focus, contents);
    if (key_with_keyboard() == focus) given_focus_ = focus;
}

void View::draw_host() {
    const Box area = box_of(arrangement_.area);
    ImGui::SetNextWindowPos(area.min);
    ImGui::SetNextWindowSize(area.size());
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("###dock", nullptr, fixed | ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoBackground);
    ImGui::PopStyleVar();
    if (arrangement_.panes.empty())
        write(area.centre(), centre, "Open a window from the View menu.", {.colour = palette().muted});

    for (int index = 0; const Splitter& splitter : arrangement_.splitters) {
        const bool across = splitter.split->axis == Axis::Across;
        const Box bar = box_of(splitter.rect);
        ImGui::PushID(index++);
        press_area("splitter", bar);
        ImGui::PopID();
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
            ImGui::SetMouseCursor(across ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
            fill(bar.inset(metrics_.gap() / 4), palette().accent, em(0.1F));
        }
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1) &&
            ImGui::IsMousePosValid()) {
            const Box whole = box_of(splitter.divides);
            const ImVec2 share = (ImGui::GetMousePos() - whole.min) / ImMax(whole.size(), {1, 1});
            splitter.split->ratio = std::clamp(across ? share.x : share.y, min_ratio, 1 - min_ratio);
        }
    }
    ImGui::End();
}

void View::draw_pane(const Pane& pane, const Key& focus, const Contents& contents) {
    const Key& key = pane.selected;
    const bool focused = key == focus;
    Box box = box_of(pane.rect);
    ImGui::SetNextWindowPos(box.min);
    ImGui::SetNextWindowSize(ImMax(box.size(), {1, 1}));
    const float least = pane.floats ? metrics_.min_extent(Axis::Down) : 1;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {least, least});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin((std::string(name_prefix) + key).c_str(), nullptr, pane.floats ? frameless : fixed);
    ImGui::PopStyleVar(2);
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    if (!pane.floats) ImGui::BringWindowToDisplayBack(window);

    // Dear ImGui resizes a floating window by its edges. The layout must hear of that.
    if (pane.floats && GImGui->ActiveIdWindow == window &&
        (window->Pos != box.min || window->Size != box.size())) {
        box = Box::at(window->Pos, window->Size);
        const Rect place =
            to_fractions({box.min.x, box.min.y, box.size().x, box.size().y}, arrangement_.area);
        edits_.emplace_back([key, place](Layout& layout) { layout.set_floating(key, place); });
    }
    if (pane.floats) cast_shadow(box);
    if (!pane.is_alone) draw_strip(pane, focused, contents);

    // The keyboard belongs in the contents, not in the frame around them.
    const bool strayed = key_with_keyboard() != key || GImGui->NavWindow == window;
    const bool is_free = !contents.keyboard_is_elsewhere && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (focused && strayed && is_free && (focus != given_focus_ || !ImGui::IsAnyMouseDown()))
        ImGui::SetNextWindowFocus();
    const float rim = pane.is_alone ? 0 : std::round(em(0.25F));
    const float strip = pane.is_alone ? 0 : metrics_.strip_height();
    ImGui::SetCursorScreenPos(box.min + ImVec2{rim, strip});
    const ImVec2 size = ImMax(box.size() - ImVec2{2 * rim, strip + rim}, {1, 1});
    if (ImGui::BeginChild("contents", size, ImGuiChildFlags_AlwaysUseWindowPadding,
                          contents.takes_keys(key) ? ImGuiWindowFlags_NoNavInputs : 0)) {
        contents.draw(key);
        scroll_past_last_widget();
    }
    ImGui::EndChild();

    if (!pane.is_alone)
        outline(box.inset(focused ? 1 : 0), focused ? palette().accent : palette().line,
                ImGui::GetStyle().WindowRounding, focused ? std::round(em(0.12F)) : 1);
    ImGui::End();
}

void View::draw_strip(const Pane& pane, bool focused, const Contents& contents) {
    const Box strip = Box::at(ImGui::GetWindowPos(), {ImGui::GetWindowWidth(), metrics_.strip_height()});
    const float rounding = ImGui::GetStyle().WindowRounding;
    canvas().AddRectFilled(strip.min, strip.max, palette().raised, rounding, ImDrawFlags_RoundCornersTop);
    for (const Tab& tab : pane.tabs) {
        const Box box = box_of(tab.rect);
        const bool selected = tab.key == pane.selected;
        const bool lit = selected && focused;
        if (selected)
            canvas().AddRectFilled(box.min, box.max, lit ? palette().accent : palette().panel, rounding,
                                   ImDrawFlags_RoundCornersTop);
        ImGui::PushStyleColor(ImGuiCol_Text,
                              lit ? palette().on_accent : (selected ? palette().text : palette().muted));
        draw_tab(pane, tab, contents.title(tab.key));
        ImGui::PopStyleColor();
    }

    // A floating window moves by its whole strip.
    const float tabs_end = box_of(pane.tabs.back().rect).max.x;
    if (!pane.floats) return;
    press_area("strip", {{tabs_end, strip.min.y}, strip.max});
    if (ImGui::IsItemActivated()) drag_ = Drag{pane.selected, ImGui::GetMousePos() - strip.min};
}

void View::draw_tab(const Pane& pane, const Tab& tab, std::string_view title) {
    const Box box = box_of(tab.rect);
    const bool selected = tab.key == pane.selected;
    const Colour ink = ImGui::GetColorU32(ImGuiCol_Text);
    const Box cross{{selected ? std::max(box.max.x - em(1.6F), box.centre().x) : box.max.x, box.min.y},
                    box.max};
    ImGui::PushID(tab.key.c_str());

    press_area("tab", {box.min, {cross.min.x, box.max.y}});
    if (ImGui::IsItemActivated()) {
        pressed_ = tab.key;
        drag_ = Drag{tab.key, ImGui::GetMousePos() - box.min};
        edits_.emplace_back([key = tab.key](Layout& layout) { layout.select(key); });
    }
    if (!selected && ImGui::IsItemHovered()) fill(box, faded(palette().text, 0.08F), em(0.3F));
    const Pen pen{.colour = ink, .font = selected ? theme().bold : nullptr};
    const float room = cross.min.x - box.min.x;
    const float indent = selected ? em(0.8F) : std::max((room - measure(title, pen).x) / 2, em(0.4F));
    write({box.min.x + indent, box.centre().y}, left, shortened(title, room - indent, pen), pen);

    if (selected) {
        if (press_area("close", cross))
            edits_.emplace_back([key = tab.key](Layout& layout) { layout.closed.insert(key); });
        if (ImGui::IsItemHovered()) canvas().AddCircleFilled(cross.centre(), em(0.55F), faded(ink, 0.2F));
        for (const float slope : {-1.0F, 1.0F}) {
            const ImVec2 arm{em(0.22F), em(0.22F) * slope};
            canvas().AddLine(cross.centre() - arm, cross.centre() + arm, ink, em(0.09F));
        }
    }
    ImGui::PopID();
}

} // namespace glassbox::gui::dock
