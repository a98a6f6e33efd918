#include "gui/shell/question_dialog.hpp"

#include "gui/widgets/widgets.hpp"
#include "records/link.hpp"
#include "records/record.hpp"
#include "support/unicode.hpp"

namespace glassbox::gui {

struct QuestionDialog::Question {
    Dialog dialog;
    const char* title;
    std::string_view explanation;
    const char* hint;
    const char* button;
    std::string (*suggest)(const AppState& bench);
    Expected<void> (*accept)(AppState& bench, std::string_view typed);
};

namespace {

std::string known_address(const AppState& bench) {
    return bench.settings.page;
}

Expected<void> accept_address(AppState& bench, std::string_view typed) {
    return text::store(bench.settings.page, parse_page_address(typed));
}

std::string known_name(const AppState& bench) {
    return bench.settings.name;
}

Expected<void> accept_name(AppState& bench, std::string_view typed) {
    bench.settings.name = clean_name(text::decode(typed));
    return {};
}

std::string own_layout_name(const AppState& bench) {
    const dock::Layout* saved = find_layout(bench.desk.shelf().saved, bench.desk.layout().name);
    return saved == nullptr ? "" : saved->name;
}

Expected<void> accept_layout_name(AppState& bench, std::string_view typed) {
    Expected<void> saved;
    bench.desk.change_shelf([&](dock::SavedLayouts& shelf) { saved = shelf.save_as(typed); });
    return saved;
}

constexpr std::array<QuestionDialog::Question, 3> questions{
    {{.dialog = Dialog::PageAddress,
      .title = "Where is the web page?",
      .explanation = "A link opens the web version of Glassbox. Give the address at which your "
                     "class finds that page. It is remembered.",
      .hint = "https://example.edu/course/glassbox.html",
      .button = "OK",
      .suggest = known_address,
      .accept = accept_address},
     {.dialog = Dialog::Name,
      .title = "What is your name?",
      .explanation =
          "It goes into the games that you copy or save, so that a teacher can tell whose they are. "
          "It is remembered on this device, and nothing is sent anywhere.",
      .hint = "Ada Lovelace",
      .button = "OK",
      .suggest = known_name,
      .accept = accept_name},
     {.dialog = Dialog::LayoutName,
      .title = "Save this layout",
      .explanation = "It will be listed in the View menu. A saved layout of the same name is replaced.",
      .hint = "Lecture 3",
      .button = "Save",
      .suggest = own_layout_name,
      .accept = accept_layout_name}}};

} // namespace

void QuestionDialog::draw(const AppState& bench, Requests& requests) {
    for (const Question& question : questions) {
        if (question.dialog != bench.desk.wanted_dialog()) continue;
        *this = {};
        asked_ = &question;
        typed_ = question.suggest(bench);
        ImGui::OpenPopup(question.title);
        then_ = bench.once_answered;
        requests.ask([](AppState& target) { target.ask_first(Dialog::None, nullptr); });
    }
    if (asked_ == nullptr || !begin_dialog(asked_->title, em(32))) return;
    paragraph(asked_->explanation);
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(-1);
    bool accepted = text_box("##answer", typed_, asked_->hint);
    if (!problem_.empty()) paragraph(problem_, palette().danger);
    accepted |= main_button(asked_->button);
    if (accepted)
        requests.ask([this](AppState& target) {
            const Expected<void> outcome = asked_->accept(target, typed_);
            is_answered_ = outcome.has_value();
            problem_ = outcome ? "" : text::sentence(outcome.error().message);
            if (outcome && then_) then_(target);
        });
    if (next_button("Cancel") || ImGui::IsKeyPressed(ImGuiKey_Escape) || is_answered_)
        ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

} // namespace glassbox::gui
