#include "gui/lesson/slide.hpp"

#include "gui/lesson/writing.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace glassbox::gui {
namespace {

using Kind = lessons::Question::Kind;

/// As long as what a coach says.
constexpr const char* coach_sample =
    "The coach would move otherwise. Go north: it leads towards 100 of the 200 cells that are left to try.";

/// Keeps a code such as "6 3 3 2", or a clue, on one line.
std::string unbroken(std::string_view text) {
    const auto is_lone_sign = [&](std::size_t at) {
        const auto is_gap = [&](std::size_t beside) {
            return beside >= text.size() || (!text::is_letter(text[beside]) && !text::is_digit(text[beside]));
        };
        return at < text.size() && (text::is_digit(text[at]) || text[at] == 'O' || text[at] == '#') &&
               is_gap(at - 1) && is_gap(at + 1);
    };
    std::string joined;
    for (std::size_t at = 0; at < text.size(); ++at)
        joined +=
            text[at] == ' ' && is_lone_sign(at - 1) && is_lone_sign(at + 1) ? "\u00a0" : text.substr(at, 1);
    return joined;
}

/// In the current font.
ImVec2 wrapped_size(std::string_view text, float width) {
    return ImGui::CalcTextSize(std::to_address(text.begin()), std::to_address(text.end()), false,
                               std::max(width, 1.0F));
}

ImVec2 choice_padding() {
    return {std::round(ImGui::GetFontSize() * 0.55F),
            std::round(std::max(ImGui::GetFontSize() * 0.25F, (finger_size() - ImGui::GetFontSize()) / 2))};
}

ImVec2 choice_size(std::string_view text, float room) {
    return wrapped_size(text, room - (2 * choice_padding().x)) + (choice_padding() * 2);
}

/// It leaves room for the answer, so that the type keeps its size when that comes.
float height_needed(const Presentation& shown, float width) {
    const lessons::Step& step = shown.step();
    const float gap = ImGui::GetFontSize() * 0.45F;
    float height = 0;
    const auto add = [&](std::string_view text) {
        if (!text.empty()) height += wrapped_size(unbroken(text), width * 0.97F).y + gap;
    };
    std::ranges::for_each(step.note, add);
    if (step.question.kind == Kind::None) return height;
    for (const std::string& text : {step.question.text, shown.quiz.prompt, step.question.why}) add(text);
    float used = width;
    for (const std::string& choice : shown.quiz.choices) {
        const ImVec2 size = choice_size(choice, width);
        const bool wraps = used + size.x > width;
        used = (wraps ? 0 : used) + size.x + gap;
        if (wraps) height += size.y + gap;
    }
    add(step.question.kind == Kind::Move ? coach_sample : "The answer is " + shown.quiz.answer);
    return height;
}

float fitting_text_size(const Presentation& shown, ImVec2 room) {
    for (const float times : {2.2F, 1.9F, 1.65F, 1.45F, 1.3F, 1.15F}) {
        const float size = std::round(em(times));
        ImGui::PushFont(nullptr, size);
        const bool fits = room.x > 16 * size && height_needed(shown, room.x) <= room.y;
        ImGui::PopFont();
        if (fits) return size;
    }
    return em();
}

/// Its text is the teacher's, so it is painted over a button that has no label.
bool choice_button(int index, std::string_view text, std::optional<Colour> verdict, float room) {
    const ImVec2 size = choice_size(text, room);
    if (index > 0) flow(size.x);
    const ImVec2 corner = ImGui::GetCursorScreenPos() + choice_padding();
    const bool pressed = ImGui::Button(text::format("##choice {}", index + 1).c_str(), size);
    if (verdict)
        fill({ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}, *verdict, ImGui::GetStyle().FrameRounding);
    ImGui::PushStyleColor(ImGuiCol_Text, verdict ? palette().on_accent : palette().text);
    ImGui::RenderTextWrapped(corner, std::to_address(text.begin()), std::to_address(text.end()),
                             std::max(room - (2 * choice_padding().x), 1.0F));
    ImGui::PopStyleColor();
    return pressed;
}

void draw_choices(const Presentation& shown, Requests& requests) {
    const float room = ImGui::GetContentRegionAvail().x;
    for (std::size_t index = 0; index < shown.quiz.choices.size(); ++index) {
        std::optional<Colour> verdict;
        if (shown.picked == index) verdict = palette().danger;
        if (shown.shows_answer && index == shown.quiz.right) verdict = palette().good;
        if (choice_button(static_cast<int>(index), shown.quiz.choices[index], verdict, room) &&
            !shown.shows_answer)
            requests.ask([index](AppState& bench) { show_answer(bench, index); });
    }
}

void bold(std::string_view text, Colour colour) {
    if (!text.empty()) heading(unbroken(text), ImGui::GetFontSize() / em(), colour);
}

void draw_heading(const Presentation& shown) {
    const std::string place = text::format("{} of {}", shown.index + 1, shown.lesson()->steps.size());
    const float spare = ImGui::GetContentRegionAvail().x - measure(place).x;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    label(shortened(shown.lesson()->title, spare - em()), palette().muted);
    ImGui::SetCursorScreenPos(corner + ImVec2{std::floor(std::max(spare, 0.0F)), 0});
    label(place, palette().muted);
}

void invite_moves(AppState& bench) {
    bench.lesson.invites_moves = true;
    bench.desk.show_game(*bench.lesson.game);
}

void draw_buttons(const AppState& bench, Requests& requests) {
    const Presentation& shown = bench.lesson;
    const bool is_last = shown.index + 1 == shown.lesson()->steps.size();
    const bool strays = has_strayed(bench);
    if (button(strays ? "Back to the lesson###back" : "Back###back", strays || shown.index > 0))
        requests.ask(step_back);
    tooltip("Page Up");
    ImGui::SameLine();
    if (awaits_answer(bench) || !is_last) {
        if (main_button(awaits_answer(bench) ? "Show the answer###next" : "Next###next"))
            requests.ask(step_forward);
        tooltip("Page Down");
    } else if (main_button("Finish###next")) {
        requests.ask([](AppState& target) { target.set_presenting(false); });
    }
    ImGui::SameLine();
    const bool offers_controls = bench.desk.small_screen() && !shown.invites_moves;
    const char* const extra = offers_controls ? "Try" : "Edit";
    const float spare = ImGui::GetContentRegionAvail().x - button_width(extra);
    if (spare < 0) return ImGui::Dummy({});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    if (button(extra)) requests.ask(offers_controls ? invite_moves : edit_lesson);
}

} // namespace

void Slide::draw(const AppState& bench, Requests& requests) {
    ask_the_coach(bench, requests);
    draw_heading(bench.lesson);
    const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2{0, ImGui::GetFrameHeightWithSpacing()};
    const float size = fitting_text_size(bench.lesson, room);
    if (ImGui::BeginChild("words", {0, std::max(room.y, em(2))}, ImGuiChildFlags_NavFlattened)) {
        ImGui::PushFont(nullptr, size);
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {std::floor(size * 0.45F), std::floor(size * 0.45F)});
        draw_words(bench, requests);
        ImGui::PopStyleVar();
        ImGui::PopFont();
    }
    ImGui::EndChild();
    if (bench.desk.focus_has_role(Role::Lesson))
        requests.picture_area = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
    draw_buttons(bench, requests);
}

void Slide::ask_the_coach(const AppState& bench, Requests& requests) {
    const Presentation& shown = bench.lesson;
    const bool has_moved = has_made_move(bench);
    if (!has_moved && (!shown.shows_answer || shown.step().question.kind != Kind::Move)) {
        asked_about_.forget();
        comment_.clear();
        return;
    }
    const Timeline& game = bench.games.controller(*shown.game).timeline();
    const Position after = shown.step().turn + 1;
    if (asked_about_.changed({shown.visits, has_moved ? game.revision_at(after) : 0})) {
        const lessons::Step place =
            has_moved ? lessons::Step{text::write_pairs(record_until(game, after, {})), after} : shown.step();
        comment_.start([place, has_moved, tutors = bench.tutors](Progress& progress) {
            const lessons::Scene scene(place, tutors);
            return has_moved ? scene.tutor().judge_move(scene.game(), progress)
                             : scene.tutor().suggest_move(scene.game(), progress);
        });
    }
    comment_.poll(requests);
}

void Slide::draw_words(const AppState& bench, Requests& requests) {
    const Presentation& shown = bench.lesson;
    const lessons::Question& question = shown.step().question;
    const bool is_answered = shown.shows_answer || has_made_move(bench);
    // Where all does not fit, the newest words are the ones to see.
    const bool is_news = read_to_.changed({shown.visits, is_answered, comment_.value() != nullptr});
    if (is_news && !is_answered) ImGui::SetScrollY(0);

    for (const std::string& text : shown.step().note) paragraph(unbroken(text));
    if (question.kind == Kind::None) return;
    bold(question.text, palette().accent);
    if (!shown.quiz.prompt.empty()) paragraph(shown.quiz.prompt);
    draw_choices(shown, requests);
    if (!is_answered && question.kind == Kind::Move) note("Make the move on the board.");
    if (!is_answered) return;
    draw_answer(bench);
    if (is_news) ImGui::SetScrollHereY(1);
}

void Slide::draw_answer(const AppState& bench) {
    const Presentation& shown = bench.lesson;
    if (const Comment* comment = comment_.show()) {
        bold(comment->text, comment->is_praise ? palette().good : palette().warm);
    } else if (shown.picked == shown.quiz.right) {
        bold("Right!", palette().good);
    } else if (!shown.quiz.answer.empty()) {
        bold("The answer: " + shown.quiz.answer, shown.picked ? palette().warm : palette().good);
    }
    if (!shown.step().question.why.empty()) paragraph(unbroken(shown.step().question.why));
}

} // namespace glassbox::gui
