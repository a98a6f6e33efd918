#include "gui/dock/view.hpp"

#include "gui/look/finger_scroll.hpp"
#include "gui/look/widgets.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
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

std::string name_of(const Key& key) {
    return std::string(name_prefix) + key;
}

bool press_area(const char* id, Box box) {
    const bool pressed = bare_button(id, box);
    if (ImGui::IsItemActive()) keep_drag();
    return pressed;
}

Key View::focus_after_clicks(const Key& focus) const {
    const Key clicked = key_with_keyboard();
    return focus == given_focus_ && arrangement_.pane_of(clicked) != nullptr ? clicked : focus;
}

Key View::draw(Layout& layout, const Key& focus, Rect area, const Contents& contents) {
    metrics_ = {.em = em()};
    const auto tab_width = [&](const Key& key) {
        return std::round(measure(contents.title(key), {.font = theme().bold}).x + em(2.6F));
    };
    arrangement_ =
        arrange(layout, area, metrics_, contents.is_shown, tab_width, contents.is_maximised ? focus : Key{});

    draw_host();
    for (const Pane& pane : arrangement_.panes) draw_pane(pane, focus, contents);
    stack_windows();
    if (contents.is_maximised) drag_.reset();
    if (drag_ && !drag_->follow_mouse(arrangement_, metrics_, contents.title(drag_->key()), edits_))
        drag_.reset();

    if (key_with_keyboard() == focus) given_focus_ = focus;
    for (const Edit& edit : std::exchange(edits_, {})) edit(layout);
    return pressed_.empty() ? focus : std::exchange(pressed_, {});
}

void View::draw_alone(std::span<const Key> keys, const Key& focus, Rect area, const Contents& contents) {
    arrangement_ = {.area = area};
    drag_.reset();
    constexpr float first_share = 0.58F;
    const bool is_wide = area.width > area.height;
    for (const Key& key : keys) {
        const Rect place =
            &key == keys.data()
                ? slice(area, is_wide ? Side::Left : Side::Top, keys.size() == 1 ? 1 : first_share)
                : slice(area, is_wide ? Side::Right : Side::Bottom, 1 - first_share);
        arrangement_.panes.push_back({.rect = place, .tabs = {{key}}, .selected = key, .is_alone = true});
    }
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
    ImGui::Begin(name_of(key).c_str(), nullptr, pane.floats ? frameless : fixed);
    ImGui::PopStyleVar(2);
    ImGuiWindow* window = ImGui::GetCurrentWindow();
    if (pane.is_alone) ImGui::BringWindowToDisplayBack(window);

    // Dear ImGui resizes a floating window by its edges. The layout must hear of that.
    if (pane.floats && GImGui->ActiveIdWindow == window &&
        (window->Pos != box.min || window->Size != box.size())) {
        box = Box::at(window->Pos, window->Size);
        const Rect place =
            to_fractions({box.min.x, box.min.y, box.size().x, box.size().y}, arrangement_.area);
        edits_.emplace_back([key, place](Layout& layout) { layout.move(key, place); });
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

/// Dear ImGui has its own idea of which window is in front, but only the layout's counts.
void View::stack_windows() const {
    for (const Pane& pane : std::views::reverse(arrangement_.panes))
        ImGui::BringWindowToDisplayBack(ImGui::FindWindowByName(name_of(pane.selected).c_str()));
    ImGui::BringWindowToDisplayBack(ImGui::FindWindowByName("###dock"));
}

} // namespace glassbox::gui::dock
