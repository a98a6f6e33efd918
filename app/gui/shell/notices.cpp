#include "gui/shell/notices.hpp"

#include "gui/look/widgets.hpp"

#include <imgui_internal.h>

namespace glassbox::gui {

void draw_notices(std::vector<Notice>& notices, Requests& requests) {
    constexpr double lifetime = 3;
    const double now = ImGui::GetTime();
    std::erase_if(notices, [&](const Notice& notice) {
        return !notice.is_error && now >= notice.shown_at.value_or(now) + lifetime;
    });
    if (notices.empty()) return;

    const ImVec2 screen = ImGui::GetMainViewport()->Size;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - em(1.5F)}, ImGuiCond_Always, {0.5F, 1});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, palette().control);
    ImGui::Begin("###notices", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoFocusOnAppearing |
                     ImGuiWindowFlags_NoSavedSettings);
    ImGui::PopStyleColor();
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
        ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());

    const bool any_error = std::ranges::any_of(notices, &Notice::is_error);
    ImGui::PushTextWrapPos(std::min(em(40), screen.x - em(3)));
    for (Notice& notice : notices) {
        if (!notice.shown_at) {
            notice.shown_at = now;
            requests.keep_drawing(); // The window finds its size a frame late.
        }
        if (!notice.is_error) requests.wake_in(*notice.shown_at + lifetime - now);
        label(notice.text, notice.is_error ? palette().danger : palette().text);
    }
    ImGui::PopTextWrapPos();
    if (any_error && main_button("Dismiss (Esc)")) notices.clear();

    const Box box = Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    cast_shadow(box);
    canvas().PushClipRectFullScreen();
    outline(box, any_error ? palette().danger : palette().accent, ImGui::GetStyle().WindowRounding);
    canvas().PopClipRect();
    ImGui::End();
}

} // namespace glassbox::gui
