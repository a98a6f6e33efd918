#include "gui/shell/notice_box.hpp"

#include "gui/widgets/widgets.hpp"

#include <imgui_internal.h>

namespace glassbox::gui {

void draw_notices(Notices& notices, Requests& requests) {
    if (notices.has_unseen()) requests.keep_drawing(); // The window finds its size a frame late.
    if (const std::optional<double> wait = notices.age(ImGui::GetTime())) requests.wake_in(*wait);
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

    const bool any_error = std::ranges::any_of(notices.list(), &Notice::is_error);
    ImGui::PushTextWrapPos(std::min(em(40), screen.x - em(3)));
    for (const Notice& notice : notices.list())
        label(notice.text, notice.is_error ? palette().danger : palette().text);
    ImGui::PopTextWrapPos();
    if (any_error && main_button(requests.host().is_touch_screen ? "Dismiss" : "Dismiss (Esc)"))
        notices.dismiss();

    const Box box = Box::at(ImGui::GetWindowPos(), ImGui::GetWindowSize());
    cast_shadow(box);
    canvas().PushClipRectFullScreen();
    outline(box, any_error ? palette().danger : palette().accent, ImGui::GetStyle().WindowRounding);
    canvas().PopClipRect();
    ImGui::End();
}

} // namespace glassbox::gui
