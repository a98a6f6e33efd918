#include "gui/lesson/lesson_window.hpp"

#include "gui/lesson/editor.hpp"
#include "gui/lesson/slide.hpp"
#include "gui/lesson/writing.hpp"

namespace glassbox::gui {
namespace {

void confirm_new_draft(const Presentation& shown, Requests& requests) {
    constexpr const char* title = "Give up the lesson that you were writing?";
    if (shown.next_draft && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    if (!begin_dialog(title, em(26))) return;
    paragraph("It has changes that are in no file yet.");
    if (button("Go back to it") || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        requests.ask([](AppState& bench) {
            bench.lesson.next_draft.reset();
            write_lesson(bench);
        });
        ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
    if (main_button("Give it up", palette().danger)) {
        requests.ask(take_next_draft);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

class LessonWindow final : public Window {
    void draw(const AppState& bench, Requests& requests) override {
        if (bench.lesson.mode == Presentation::Mode::EditsDraft) {
            editor_.draw(bench, requests);
        } else {
            slide_.draw(bench, requests);
        }
        confirm_new_draft(bench.lesson, requests);
    }

    Slide slide_;
    Editor editor_;
};

} // namespace

std::unique_ptr<Window> make_lesson_window() {
    return std::make_unique<LessonWindow>();
}

} // namespace glassbox::gui
