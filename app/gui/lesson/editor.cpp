#include "gui/lesson/editor.hpp"

#include "gui/lesson/writing.hpp"
#include "gui/widgets/widgets.hpp"

#include <imgui_internal.h>

namespace glassbox::gui {
namespace {

using lessons::Question;
using lessons::Step;

bool prose_box(const std::string& id, std::string& typed, std::string_view hint) {
    return paragraph_box(("##" + id).c_str(), typed, lessons::max_paragraph_bytes, hint);
}

/// A box for each, and an empty one for the next.
void edit_note(std::vector<std::string>& paragraphs) {
    if (paragraphs.size() < lessons::max_paragraphs) paragraphs.emplace_back();
    for (std::size_t index = 0; index < paragraphs.size(); ++index)
        prose_box(text::format("note {}", index + 1), paragraphs[index],
                  index == 0 ? "A note" : "Another paragraph");
    while (!paragraphs.empty() && paragraphs.back().empty()) paragraphs.pop_back();
}

void edit_choices(Question& question, std::size_t right) {
    const bool is_engines = !question.field.empty();
    std::vector<std::string>& choices = question.choices;
    if (choices.size() < lessons::max_paragraphs) choices.emplace_back();
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const bool is_right = index == right && !choices[index].empty();
        const bool was_picked = ImGui::RadioButton(text::format("##right {}", index + 1).c_str(), is_right);
        if (was_picked && !is_engines && !choices[index].empty()) question.answer = index;
        tooltip("The right choice");
        ImGui::SameLine();
        if (is_engines && is_right) {
            ImGui::AlignTextToFramePadding();
            paragraph(choices[index]);
        } else {
            prose_box(text::format("choice {}", index + 1), choices[index], "A choice");
        }
    }
    while (!choices.empty() && choices.back().empty()) choices.pop_back();
}

void draw_lesson_buttons(const Presentation& shown, Requests& requests) {
    if (main_button("Present")) requests.ask(present_draft);
    if (next_button("Save…")) requests.ask(save_lesson);
    if (next_button("Copy link")) requests.ask(copy_lesson_link);
    if (next_button("New lesson")) requests.ask(write_new_lesson);
    if (!shown.draft_is_saved) next_note("Not in a file yet");
}

void draw_step_buttons(const AppState& bench, Requests& requests) {
    const std::size_t index = bench.lesson.index;
    const std::size_t count = bench.lesson.draft->steps.size();
    const Position turn = bench.active().timeline().cursor();
    if (icon_button("##back", Icon::Back, "One turn back"))
        requests.ask([turn](AppState& target) { target.active().seek(turn - 1); });
    ImGui::SameLine(0, em(0.15F));
    if (icon_button("##forward", Icon::Forward, "One turn on"))
        requests.ask([turn](AppState& target) { target.active().seek(turn + 1); });
    ImGui::SameLine();
    if (button(text::format("Add a step at turn {}###add", turn).c_str())) requests.ask(add_step);
    tooltip("Play or rewind the game to where the step belongs, and then add it.");
    if (next_button("Move it here", has_strayed(bench))) requests.ask(move_step_to_cursor);
    tooltip("Puts this step at the game and the turn on the board.");
    if (next_button("Earlier", index > 0))
        requests.ask([index](AppState& target) { swap_step_with(target, index - 1); });
    if (next_button("Later", index + 1 < count))
        requests.ask([index](AppState& target) { swap_step_with(target, index + 1); });
    if (next_button("Delete", count > 1)) requests.ask(delete_step);
    if (!bench.lesson.deleted.empty() && next_button("Restore")) requests.ask(restore_deleted_step);
}

} // namespace

void Editor::draw(const AppState& bench, Requests& requests) {
    const Presentation& shown = bench.lesson;
    if (visit_.changed(shown.visits)) {
        scene_.emplace(shown.step(), bench.tutors);
        typed_marks_ = lessons::listed(shown.step().marks);
        problem_.clear();
        // A box that is being typed in keeps its own text, which must not pass to another step.
        ImGui::ClearActiveID();
        GImGui->InputTextDeactivatedState.ID = 0;
    }
    draw_lesson_buttons(shown, requests);
    if (std::string title = shown.draft->title; prose_box("title", title, "The lesson's title"))
        requests.ask([title](AppState& target) { set_title(target, title); });
    draw_steps(bench, requests);

    Step step = shown.step();
    section(text::format("Step {}", shown.index + 1).c_str());
    edit_note(step.note);
    edit_question(step.question, shown);
    edit_scene(step);
    if (step != shown.step())
        requests.ask([step, visit = shown.visits](AppState& target) {
            if (target.lesson.visits == visit) change_step(target, step);
        });
}

void Editor::draw_steps(const AppState& bench, Requests& requests) {
    const std::vector<Step>& steps = bench.lesson.draft->steps;
    const int count = static_cast<int>(steps.size());
    const int current = static_cast<int>(bench.lesson.index);
    if (begin_table("steps", {{"Step"}, {"Turn"}, {"Says", "", true}},
                    table_height(ImGui::GetWindowHeight() > em(34) ? 7 : 3))) {
        const auto draw_row = [&](int index) {
            const Step& step = steps[index];
            if (row_button(index, std::to_string(index + 1), index == current))
                requests.ask([index](AppState& target) { go_to_step(target, index); });
            cell(std::to_string(step.turn));
            ImGui::TableNextColumn();
            label(shortened(step.note.empty() ? step.question.text : step.note.front(),
                            ImGui::GetContentRegionAvail().x));
        };
        visible_rows(count, draw_row, follower_.row_to_show(bench.lesson.home, current));
        ImGui::EndTable();
    }
    draw_step_buttons(bench, requests);
}

void Editor::edit_question(Question& question, const Presentation& shown) const {
    // In the order of `Question::Kind`.
    constexpr std::array<std::string_view, 4> kinds{"No question", "Multiple choice", "Predict the clue",
                                                    "Your move"};
    ImGui::SetNextItemWidth(em(9.5F));
    choose("##kind", kinds, question.kind);
    if (question.kind == Question::Kind::None) return;
    if (question.kind == Question::Kind::Choice) {
        std::vector<std::string_view> sources = scene_->field_names();
        sources.insert(sources.begin(), "my own");
        auto chosen = static_cast<std::size_t>(std::ranges::find(sources, question.field) - sources.begin()) %
                      sources.size();
        flow(em(12));
        caption("Answer", em(8));
        if (choose_index("##field", sources, chosen)) question.field = chosen == 0 ? "" : sources[chosen];
        tooltip("Or let the engine answer: with a field of the State window, or with how many codes or cells "
                "are still possible.");
    }
    if (!shown.quiz.prompt.empty() || !question.field.empty())
        next_note(shown.quiz.prompt.empty() ? shown.quiz.answer
                                            : shown.quiz.prompt + ", which earns " + shown.quiz.answer);
    prose_box("question", question.text, "The question");
    if (question.kind == Question::Kind::Choice) edit_choices(question, shown.quiz.right);
    prose_box("why", question.why, "Why: shown with the answer");
}

void Editor::edit_scene(Step& step) {
    ImGui::AlignTextToFramePadding();
    label("Show", palette().muted);
    for (const std::string_view name : scene_->panels()) {
        const std::string panel(name);
        bool is_shown = step.shown.contains(panel);
        flow(button_width(panel) + em());
        if (ImGui::Checkbox(panel.c_str(), &is_shown) && step.shown.erase(panel) == 0)
            step.shown.insert(panel);
    }
    caption("Highlight", em(40));
    text_box("##marks", typed_marks_, "As in: clue 2, cell H3, draw 1, field turns");
    if (ImGui::IsItemEdited()) {
        const Expected<void> read = text::store(step.marks, scene_->parse_marks(typed_marks_));
        problem_ = read ? "" : text::sentence(read.error().message);
    }
    if (!problem_.empty()) paragraph(problem_, palette().danger);
}

} // namespace glassbox::gui
