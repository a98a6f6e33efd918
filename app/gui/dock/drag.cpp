#include "gui/dock/drag.hpp"

#include "gui/look/widgets.hpp"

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

/// A floating pane moves along by itself. A tab stays, so an outline and its name stand in for it.
void draw_plan(const DropPlan& plan, bool moves_pane, std::string_view title) {
    ImDrawList& top = *ImGui::GetForegroundDrawList();
    if (plan.chosen) {
        draw_preview(top, box_of(plan.zones[*plan.chosen].preview));
    } else if (plan.afloat && !moves_pane) {
        draw_preview(top, box_of(*plan.afloat));
    }
    for (std::size_t index = 0; index < plan.zones.size(); ++index)
        if (plan.zones[index].has_icon) draw_icon(top, plan.zones[index], index == plan.chosen);
    if (!moves_pane) show_tooltip(title);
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
    } else if (plan.afloat && (!held || moves_pane)) {
        edits.emplace_back(
            [key = key_, moves_pane, place = to_fractions(*plan.afloat, arrangement.area)](Layout& layout) {
                if (moves_pane) return layout.move(key, place);
                layout.tear_off(key, place);
            });
    }
    return held;
}

} // namespace glassbox::gui::dock
