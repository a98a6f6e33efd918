// The top of a pane: its tabs, and the button that maximises it.
#include "gui/dock/view.hpp"
#include "gui/look/widgets.hpp"

#include <algorithm>

namespace glassbox::gui::dock {
namespace {

/// One frame to maximise, and two to restore.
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

/// On the last item, which is a tab or the rest of its strip.
void View::take_presses(const Key& key, const Contents& contents) {
    // On the release, so that a click and a quick drag are no double-click.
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
