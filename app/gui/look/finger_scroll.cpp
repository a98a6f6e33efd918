#include "gui/look/finger_scroll.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace glassbox::gui {
namespace {

/// Scrolling holds the finger as a widget would, so that nothing under it is pressed.
ImGuiID scrolling_id() {
    return ImHashStr("finger scroll");
}

bool is_drag_taken() {
    ImGuiWindow* window = GImGui->ActiveIdWindow;
    if (GImGui->ActiveId == 0 || window == nullptr) return false;
    return GImGui->ActiveIdUsingAllKeyboardKeys ||
           GImGui->ActiveId == ImGui::GetWindowScrollbarID(window, ImGuiAxis_X) ||
           GImGui->ActiveId == ImGui::GetWindowScrollbarID(window, ImGuiAxis_Y);
}

/// The innermost window under the finger that can scroll along the drag.
ImGuiWindow* window_to_scroll() {
    const ImVec2 drag = ImGui::GetMouseDragDelta();
    const ImGuiAxis axis = std::abs(drag.x) > std::abs(drag.y) ? ImGuiAxis_X : ImGuiAxis_Y;
    for (ImGuiWindow* window = GImGui->HoveredWindow; window != nullptr; window = window->ParentWindow) {
        if (window->ScrollMax[axis] > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0)
            return window;
        if ((window->Flags & ImGuiWindowFlags_ChildWindow) == 0) break;
    }
    return nullptr;
}

} // namespace

void scroll_by_finger() {
    const ImGuiIO& io = ImGui::GetIO();
    if (GImGui->ActiveId != scrolling_id()) {
        if (io.MouseSource != ImGuiMouseSource_TouchScreen ||
            !ImGui::IsMouseDragging(ImGuiMouseButton_Left) || is_drag_taken())
            return;
        ImGuiWindow* window = window_to_scroll();
        if (window == nullptr) return;
        ImGui::SetActiveID(scrolling_id(), window);
    }
    // It lasts through the frame of the release, on which a menu item would act.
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

} // namespace glassbox::gui
