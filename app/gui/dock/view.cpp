#include "gui/dock/view.hpp"

#include "gui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <utility>

namespace glassbox::gui::dock {
namespace {

void draw_preview(ImDrawList& canvas, Box box) {
    canvas.AddRectFilled(box.min, box.max, faded(palette().accent, 0.22F), em(0.4F));
    canvas.AddRect(box.min, box.max, palette().accent, em(0.4F), 0, em(0.14F));
}

void draw_icon(ImDrawList& canvas, const DropZone& zone, bool chosen) {
    const Box box = box_of(zone.rect);
    const Box inner = box.inset(em(0.35F));
    const Box part = box_of(
        slice({inner.min.x, inner.min.y, inner.size().x, inner.size().y}, zone.destination.side, 0.5F));
    const Colour ink = chosen ? palette().on_accent : palette().accent;
    canvas.AddRectFilled(box.min, box.max, chosen ? palette().accent : palette().raised, em(0.3F));
    canvas.AddRect(box.min, box.max, palette().accent, em(0.3F));
    canvas.AddRect(inner.min, inner.max, ink);
    canvas.AddRectFilled(part.min, part.max, ink);
}

/// Shows where a drag would end. A floating pane follows the pointer by itself, but a tab stays in its strip,
/// so an outline and its title follow the pointer instead.
void draw_plan(const DropPlan& plan, bool moves_pane, std::string_view title) {
    ImDrawList& top = *ImGui::GetForegroundDrawList();
    if (plan.chosen) {
        draw_preview(top, box_of(plan.zones[*plan.chosen].preview));
    } else if (plan.floating && !moves_pane) {
        draw_preview(top, box_of(*plan.floating));
    }
    for (std::size_t index = 0; index < plan.zones.size(); ++index)
        if (plan.zones[index].has_icon) draw_icon(top, plan.zones[index], index == plan.chosen);
    if (!moves_pane) show_tooltip(title);
}

constexpr std::string_view name_prefix = "###window/";
constexpr ImGuiWindowFlags frameless = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove |
                                       ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse |
                                       ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoFocusOnAppearing;
constexpr ImGuiWindowFlags fixed =
    frameless | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoBringToFrontOnFocus;

/// An invisible button whose drag a finger cannot turn into scrolling.
bool press_area(const char* id, Box box) {
    const bool pressed = bare_button(id, box);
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

/// The icon is one rectangle for Maximise, and two for Restore.
bool maximise_button(Box box, bool is_maximised) {
    const bool pressed = press_area("maximise", box);
    tooltip(is_maximised ? "Restore" : "Maximise");
    const bool hovered = ImGui::IsItemHovered();
    const Colour ink = hovered || is_maximised ? palette().accent : palette().muted;
    const Box frame = Box::around(box.centre(), {em(0.62F), em(0.56F)});
    if (is_maximised) {
        const ImVec2 shift{em(0.2F), em(-0.2F)};
        outline({frame.min + shift, frame.max + shift}, ink, 1, em(0.08F));
        fill(frame, palette().raised);
    }
    outline(frame, ink, 1, em(0.08F));
    return pressed;
}

} // namespace

bool Drag::follow_mouse(const Arrangement& arrangement, Metrics metrics, std::string_view title,
                        std::vector<Edit>& edits) {
    const Pane* origin = arrangement.pane_of(key_);
    if (origin == nullptr || ImGui::IsKeyPressed(ImGuiKey_Escape) || !ImGui::IsMousePosValid()) return false;
    const bool held = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, em(0.5F))) under_way_ = true;
    if (!under_way_) return held;

    const bool moves_pane = holds_ == Holds::FloatingPane;
    const ImVec2 pointer = ImGui::GetMousePos();
    const DropPlan plan = plan_drop(arrangement,
                                    {.key = key_,
                                     .x = pointer.x,
                                     .y = pointer.y,
                                     .grip_x = grip_.x,
                                     .grip_y = grip_.y,
                                     .may_dock = !ImGui::GetIO().KeyShift,
                                     .moves_pane = moves_pane},
                                    metrics);
    if (held) draw_plan(plan, moves_pane, title);

    if (!held && plan.chosen) {
        edits.emplace_back([key = key_, along = moves_pane ? origin->tabs : std::vector<Tab>{},
                            to = plan.zones[*plan.chosen].destination](Layout& layout) {
            layout.dock(key, to);
            for (const Tab& tab : along) layout.dock(tab.key, {.beside = key});
        });
    } else if (plan.floating && (!held || moves_pane)) {
        edits.emplace_back(
            [key = key_, moves_pane, place = to_fractions(*plan.floating, arrangement.area)](Layout& layout) {
                if (moves_pane) return layout.move(key, place);
                layout.tear_off(key, place);
            });
    }
    return held;
}

std::string name_of(const Key& key) {
    return std::string(name_prefix) + key;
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
        arrange(layout, area, metrics_, contents.claims, tab_width, contents.is_maximised ? focus : Key{});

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

/// Draws the top of a pane: its tabs, and the button that maximises it.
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
        draw_tab(pane, tab, contents);
        ImGui::PopStyleColor();
    }

    const Box button{{strip.max.x - strip.size().y, strip.min.y}, strip.max};
    if (maximise_button(button, contents.is_maximised)) {
        pressed_ = pane.selected;
        contents.toggle_maximised();
    }
    press_area("strip", {{box_of(pane.tabs.back().rect).max.x, strip.min.y}, {button.min.x, strip.max.y}});
    take_presses(pane.selected, contents);
    if (ImGui::IsItemActivated() && pane.floats)
        drag_ = Drag{pane.selected, ImGui::GetMousePos() - strip.min, Drag::Holds::FloatingPane};
}

/// Handles clicks on the last item, which is a tab or the rest of its strip.
void View::take_presses(const Key& key, const Contents& contents) {
    // A double-click counts on its release, so that a click followed by a quick drag is not taken for one.
    if (ImGui::IsItemDeactivated() && was_clicked() &&
        ImGui::GetIO().MouseClickedLastCount[ImGuiMouseButton_Left] == 2)
        contents.toggle_maximised();
    const bool wants_menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
    if (!ImGui::IsItemActivated() && !wants_menu) return;
    pressed_ = key;
    edits_.emplace_back([key](Layout& layout) { layout.select(key); });
    if (wants_menu) contents.open_menu();
}

void View::draw_tab(const Pane& pane, const Tab& tab, const Contents& contents) {
    const std::string_view title = contents.title(tab.key);
    const Box box = box_of(tab.rect);
    const bool selected = tab.key == pane.selected;
    const Colour ink = ImGui::GetColorU32(ImGuiCol_Text);
    const Box cross{{selected ? std::max(box.max.x - em(1.6F), box.centre().x) : box.max.x, box.min.y},
                    box.max};
    ImGui::PushID(tab.key.c_str());

    press_area("tab", {box.min, {cross.min.x, box.max.y}});
    take_presses(tab.key, contents);
    if (ImGui::IsItemActivated())
        drag_ = Drag{tab.key, ImGui::GetMousePos() - box.min,
                     pane.floats && pane.tabs.size() == 1 ? Drag::Holds::FloatingPane : Drag::Holds::Tab};
    if (!selected && ImGui::IsItemHovered()) fill(box, faded(palette().text, 0.08F), em(0.3F));
    const Pen pen{.colour = ink, .font = selected ? theme().bold : nullptr};
    const float room = cross.min.x - box.min.x;
    const float indent = selected ? em(0.8F) : std::max((room - measure(title, pen).x) / 2, em(0.4F));
    write({box.min.x + indent, box.centre().y}, left, shortened(title, room - indent, pen), pen);

    if (selected) {
        if (press_area("close", cross)) contents.close(tab.key);
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) take_presses(tab.key, contents);
        if (ImGui::IsItemHovered()) canvas().AddCircleFilled(cross.centre(), em(0.55F), faded(ink, 0.2F));
        for (const float slope : {-1.0F, 1.0F}) {
            const ImVec2 arm{em(0.22F), em(0.22F) * slope};
            canvas().AddLine(cross.centre() - arm, cross.centre() + arm, ink, em(0.09F));
        }
    }
    ImGui::PopID();
}

} // namespace glassbox::gui::dock
