#include "gui/lesson/lesson_window.hpp"

#include "gui/widgets/chart.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <imgui_internal.h>

#include <cmath>
#include <functional>

namespace glassbox::gui {
namespace {

using lessons::Passage;
using lessons::Question;

/// All that the slide and the editor may read, and may ask for.
class LessonContext {
public:
    LessonContext(Presenter& presenter, const AppState& app, Requests& queue)
        : shown(presenter), cues(app.cues), game(presenter.game(app)), active_turn(app.timeline().cursor()),
          active_line(app.in_program() && app.debugger.is_inside_turn(app.timeline())
                          ? app.debugger.trace.place_at(app.debugger.step(app.timeline())).line
                          : 0),
          in_program(app.in_program()), has_strayed(Presenter::has_strayed(app)),
          has_made_move(presenter.has_made_move(app)), awaits_answer(presenter.awaits_answer(app)),
          has_focus(app.workspace().focus_has_role(Role::Lesson)),
          hides_controls(app.workspace().small_screen() && !cues.invites_moves && !in_program),
          requests(queue), presenter_(presenter) {}

    /// Asks for `change` to be called with the presenter, the `AppState` and `arguments`.
    template <class Change, class... Argument>
    void ask(const Change& change, const Argument&... arguments) const {
        requests.ask([=, &presenter = presenter_](AppState& app) {
            std::invoke(change, presenter, app, arguments...);
        });
    }

    const Presenter& shown;
    const LessonCues& cues;
    const Timeline& game; ///< The step's game.
    Position active_turn; ///< The cursor of the active game, which may be another.
    int active_line;      ///< The line on which a program stands, or 0 at the end of a turn.
    bool in_program;
    bool has_strayed;
    bool has_made_move;
    bool awaits_answer;
    bool has_focus;
    bool hides_controls; ///< A small screen is showing the board without the game's controls.
    Requests& requests;

private:
    Presenter& presenter_;
};

/// Numbers the lines of a step's code, from one block to the next, and highlights those that the step marks.
class Listing {
public:
    explicit Listing(const lessons::Step& step) : marks_(step.marks) {}

    bool scrolls_to_mark = false; ///< Brings the first marked line to the middle of the window.

    /// The room for a line's number, in the current font.
    static float gutter() { return std::round(ImGui::GetFontSize() * 2.2F); }

    /// Pushes the fixed-width font, made smaller down to `smallest` where a line would be wider than `width`.
    static void push_font(const Passage& passage, float width, float smallest) {
        const float size = ImGui::GetFontSize();
        const float needed = measure(passage.code, {.size = size, .font = theme().mono}).x + gutter() + size;
        ImGui::PushFont(theme().mono, std::floor(std::min(size, std::max(size * width / needed, smallest))));
    }

    /// Paints the next line's number in front of its text, which is in `row`.
    void number(Box row) {
        const bool is_marked = marks_.contains(text::format("line {}", ++line_));
        if (is_marked) fill(row, faded(rgb(0xffd000), 0.3F));
        if (is_marked && std::exchange(scrolls_to_mark, false))
            ImGui::SetScrollFromPosY(row.min.y - ImGui::GetWindowPos().y);
        const float size = ImGui::GetFontSize();
        write(row.min + ImVec2{gutter() - (size * 0.6F), 0}, {1, 0}, std::to_string(line_),
              {.colour = is_marked ? palette().text : palette().muted, .size = size, .font = theme().mono});
    }

private:
    std::set<std::string> marks_;
    int line_ = 0;
};

// The slide.

/// Stands in for the coach's comment when the slide is measured.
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

/// Measures `text` in the current font.
ImVec2 wrapped_size(std::string_view text, float width) {
    return ImGui::CalcTextSize(std::to_address(text.begin()), std::to_address(text.end()), false,
                               std::max(width, 1.0F));
}

/// Gives the height of a passage's code, and draws it if there is a `listing`. A line that is too long even
/// for the smallest type is wrapped.
float lay_out_code(const Passage& passage, float width, Listing* listing = nullptr) {
    if (passage.code.empty()) return 0;
    Listing::push_font(passage, width, em());
    const float padding = std::round(ImGui::GetFontSize() * 0.4F);
    const float room = width - Listing::gutter() - padding;
    float height = 2 * padding;
    for (const std::string_view line : passage.lines()) height += wrapped_size(line, room).y;
    if (listing != nullptr) {
        ImVec2 corner = ImGui::GetCursorScreenPos();
        ImGui::Dummy({width, height});
        accessibility::add_text(passage.code);
        fill(Box::at(corner, {width, height}), palette().raised, padding);
        corner.y += padding;
        for (const std::string_view line : passage.lines()) {
            const Box row = Box::at(corner, {width, wrapped_size(line, room).y});
            listing->number(row);
            ImGui::RenderTextWrapped(corner + ImVec2{Listing::gutter(), 0}, std::to_address(line.begin()),
                                     std::to_address(line.end()), std::max(room, 1.0F));
            corner.y = row.max.y;
        }
    }
    ImGui::PopFont();
    return height;
}

ImVec2 choice_padding() {
    return {std::round(ImGui::GetFontSize() * 0.55F),
            std::round(std::max(ImGui::GetFontSize() * 0.25F, (finger_size() - ImGui::GetFontSize()) / 2))};
}

ImVec2 choice_size(std::string_view text, float room) {
    return wrapped_size(text, room - (2 * choice_padding().x)) + (choice_padding() * 2);
}

/// It grows with the current font.
float chart_height() {
    return std::round(ImGui::GetFontSize() * 8.5F);
}

/// Where there are too many remainders for a bar each, a bar stands for several, at their average.
void draw_remainders(const lessons::Remainders& remainders) {
    const std::string across =
        text::format("remainder, when 0 to {} are divided by {}", remainders.numbers - 1, remainders.divisor);
    Chart chart{.across = across, .up = "numbers that give it", .height = chart_height()};
    const int width = bin_width(remainders.divisor);
    for (int first = 0; first < remainders.divisor; first += width) {
        const int end = std::min(first + width, remainders.divisor);
        chart.bars.push_back({.position = (first + end - 1) / 2.0,
                              .height = static_cast<double>(remainders.count(first, end)) / (end - first),
                              .label = width == 1 ? std::to_string(first) : ""});
    }
    draw_chart(chart);
}

/// Includes the answer, so that the text does not shrink when the answer appears.
float height_needed(const Presenter& shown, float width) {
    const lessons::Step& step = shown.step();
    const float gap = ImGui::GetFontSize() * 0.45F;
    float height = 0;
    const auto add = [&](std::string_view text) {
        const Passage passage = Passage::from(text);
        if (!passage.prose.empty())
            height += wrapped_size(wrapped(unbroken(passage.prose), width * 0.97F), width).y + gap;
        if (!passage.code.empty()) height += lay_out_code(passage, width) + gap;
    };
    add(shown.problem());
    std::ranges::for_each(step.note, add);
    if (step.chart) height += chart_height() + gap;
    if (step.question.kind == Question::Kind::None) return height;
    for (const std::string& text : {step.question.text, shown.quiz().prompt, step.question.why}) add(text);
    float used = width;
    for (const std::string& choice : shown.quiz().choices) {
        const ImVec2 size = choice_size(choice, width);
        const bool wraps = used + size.x > width;
        used = (wraps ? 0 : used) + size.x + gap;
        if (wraps) height += size.y + gap;
    }
    add(step.question.kind == Question::Kind::Move ? coach_sample : "The answer is " + shown.quiz().answer);
    return height;
}

float fitting_text_size(const Presenter& shown, ImVec2 room) {
    for (const float times : {2.2F, 1.9F, 1.65F, 1.45F, 1.3F, 1.15F}) {
        const float size = std::round(em(times));
        ImGui::PushFont(nullptr, size);
        const bool fits = room.x > 16 * size && height_needed(shown, room.x) <= room.y;
        ImGui::PopFont();
        if (fits) return size;
    }
    return em();
}

/// The teacher's text must not become an ID, so it is painted over a button that has no label.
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
    return accessibility::add_button(text) || pressed;
}

void draw_choices(const LessonContext& context) {
    const Presenter& shown = context.shown;
    const float room = ImGui::GetContentRegionAvail().x;
    for (std::size_t index = 0; index < shown.quiz().choices.size(); ++index) {
        std::optional<Colour> verdict;
        if (shown.picked() == index) verdict = palette().danger;
        if (shown.shows_answer() && index == shown.quiz().right) verdict = palette().good;
        if (choice_button(static_cast<int>(index), text::compose(shown.quiz().choices[index]), verdict,
                          room) &&
            !shown.shows_answer())
            context.ask(&Presenter::show_answer, index);
    }
}

void say(std::string_view text, Colour colour, ImFont* font = theme().bold) {
    if (text.empty()) return;
    ImGui::PushFont(font, 0);
    paragraph(wrapped(unbroken(text), ImGui::GetContentRegionAvail().x), colour);
    ImGui::PopFont();
}

void draw_passage(std::string_view text, Listing& listing, Colour colour = palette().text,
                  ImFont* font = theme().regular) {
    const Passage passage = Passage::from(text);
    say(passage.prose, colour, font);
    lay_out_code(passage, ImGui::GetContentRegionAvail().x, &listing);
}

void draw_heading(const Presenter& shown) {
    const std::string place = text::format("{} of {}", shown.index() + 1, shown.lesson()->steps.size());
    const float spare = ImGui::GetContentRegionAvail().x - measure(place).x;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    label(shortened(shown.lesson()->title, spare - em()), palette().muted);
    ImGui::SetCursorScreenPos(corner + ImVec2{std::floor(std::max(spare, 0.0F)), 0});
    label(place, palette().muted);
}

void draw_slide_buttons(const LessonContext& context) {
    const Presenter& shown = context.shown;
    const bool is_last = shown.index() + 1 == shown.lesson()->steps.size();

    if (button(context.has_strayed ? "Back to the lesson###back" : "Back###back",
               context.has_strayed || shown.index() > 0))
        context.ask(&Presenter::step_back);
    tooltip("Page Up");
    ImGui::SameLine();
    if (context.awaits_answer || !is_last) {
        if (main_button(context.awaits_answer ? "Show the answer###next" : "Next###next"))
            context.ask(&Presenter::step_forward);
        tooltip("Page Down");
    } else if (main_button("Finish###next")) {
        context.requests.ask(&AppState::leave_lesson);
    }
    ImGui::SameLine();

    const char* const extra = context.hides_controls ? "Try" : "Edit";
    const float spare = ImGui::GetContentRegionAvail().x - button_width(extra);
    if (spare < 0) return ImGui::Dummy({});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    if (!button(extra)) return;
    if (context.hides_controls) return context.ask(&Presenter::invite_moves);
    context.ask(&Presenter::edit);
}

/// A step as a class sees it, in the largest type that fits.
class Slide {
public:
    void draw(const LessonContext& context) {
        ask_the_coach(context);
        draw_heading(context.shown);
        const ImVec2 room = ImGui::GetContentRegionAvail() - ImVec2{0, ImGui::GetFrameHeightWithSpacing()};
        const float size = fitting_text_size(context.shown, room);
        if (ImGui::BeginChild("words", {0, std::max(room.y, em(2))}, ImGuiChildFlags_NavFlattened)) {
            ImGui::PushFont(nullptr, size);
            ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                                {std::floor(size * 0.45F), std::floor(size * 0.45F)});
            draw_words(context);
            ImGui::PopStyleVar();
            ImGui::PopFont();
        }
        ImGui::EndChild();
        if (context.has_focus)
            context.requests.picture_area = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
        draw_slide_buttons(context);
    }

private:
    void ask_the_coach(const LessonContext& context) {
        const Presenter& shown = context.shown;
        const bool has_moved = context.has_made_move;
        if (!has_moved && (!shown.shows_answer() || shown.step().question.kind != Question::Kind::Move)) {
            asked_about_.forget();
            comment_.clear();
            return;
        }

        const Position after = shown.step().stop.turn + 1;
        if (asked_about_.changed({context.cues.visit, has_moved ? context.game.revision_at(after) : 0})) {
            const lessons::Step place =
                has_moved ? lessons::Step{text::write_pairs(record_until(context.game, after, {})), {after}}
                          : shown.step();
            comment_.start([place, has_moved, tutors = shown.tutors()](Progress& progress) {
                const lessons::Scene scene(place, tutors);
                return has_moved ? scene.tutor().judge_move(scene.game(), progress)
                                 : scene.tutor().suggest_move(scene.game(), progress);
            });
        }
        comment_.poll(context.requests);
    }

    void draw_words(const LessonContext& context) {
        const Presenter& shown = context.shown;
        const Question& question = shown.step().question;
        const bool is_answered = shown.shows_answer() || context.has_made_move;
        // If the text does not fit, scroll to the part that has just appeared.
        const bool is_news = read_to_.changed({context.cues.visit, is_answered, comment_.value() != nullptr});
        if (is_news && !is_answered) ImGui::SetScrollY(0);

        say(shown.problem(), palette().warm);
        Listing listing(shown.step());
        listing.scrolls_to_mark = is_news && !is_answered;
        for (const std::string& text : shown.step().note) draw_passage(text, listing);
        if (shown.step().chart) draw_remainders(*shown.step().chart);
        if (question.kind == Question::Kind::None) return;
        draw_passage(question.text, listing, palette().accent, theme().bold);
        if (!shown.quiz().prompt.empty()) paragraph(shown.quiz().prompt);
        draw_choices(context);
        if (!is_answered && question.kind == Question::Kind::Move) note("Make the move on the board.");
        if (!is_answered) return;
        draw_answer(context);
        draw_passage(question.why, listing);
        if (is_news) ImGui::SetScrollHereY(1);
    }

    void draw_answer(const LessonContext& context) {
        const Presenter& shown = context.shown;
        if (const Comment* comment = comment_.show()) {
            say(comment->text,
                comment->is_praise || !context.has_made_move ? palette().good : palette().warm);
        } else if (shown.picked() == shown.quiz().right) {
            say("Right!", palette().good);
        } else if (!shown.quiz().answer.empty()) {
            say("The answer: " + shown.quiz().answer, shown.picked() ? palette().warm : palette().good);
        }
    }

    /// What `comment_` is about: the step's visit, and the revision after the class's move, or 0 for no move.
    Watcher<std::pair<int, Revision>> asked_about_;
    Task<Comment> comment_;
    Watcher<std::tuple<int, bool, bool>> read_to_;
};

// The editor.

bool prose_box(const std::string& id, std::string& typed, std::string_view hint, float spare = 0) {
    return paragraph_box(("##" + id).c_str(), typed, lessons::max_paragraph_bytes, hint, spare);
}

/// Draws a box for the prose, and one for the code. Until it has text, that is a small one beside the first.
void edit_passage(const std::string& id, std::string& text, std::string_view hint, Listing& listing) {
    Passage passage = Passage::from(text);
    const float small = button_width("Code") + em(1.2F);
    prose_box(id, passage.prose, hint, passage.code.empty() ? small : 0);
    if (passage.code.empty()) ImGui::SameLine();
    const float width = ImGui::GetContentRegionAvail().x;
    Listing::push_font(passage, width - em(), em(passage.code.empty() ? 1 : 0.85F));
    const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2{0, ImGui::GetStyle().FramePadding.y};
    const std::size_t lines = passage.lines().size();
    if (lines > 0) ImGui::SetCursorPosX(ImGui::GetCursorPosX() + Listing::gutter());
    code_box(("##code of " + id).c_str(), passage.code, lessons::max_code_bytes, "Code");
    if (lines == 0) tooltip("Type or paste lines of a program, to show under this paragraph.");
    for (std::size_t line = 0; line < lines; ++line)
        listing.number(Box::at(corner + ImVec2{0, ImGui::GetFontSize() * static_cast<float>(line)},
                               {width, ImGui::GetFontSize()}));
    ImGui::PopFont();
    text = passage.text();
}

/// Calls `edit` with the index of each item, and of an empty one for the next.
void edit_list(std::vector<std::string>& items, const std::function<void(std::size_t)>& edit) {
    const bool has_room = items.size() < lessons::max_paragraphs;
    if (has_room) items.emplace_back();
    for (std::size_t index = 0; index < items.size(); ++index) edit(index);
    if (has_room && items.back().empty()) items.pop_back();
}

void edit_choices(Question& question, std::size_t right) {
    const bool is_engines = !question.field.empty();
    const std::size_t count = question.choices.size();
    edit_list(question.choices, [&](std::size_t index) {
        std::string& choice = question.choices[index];
        const bool is_right = index == right && index < count;
        const bool was_picked = ImGui::RadioButton(text::format("##right {}", index + 1).c_str(), is_right);
        if (was_picked && !is_engines && !choice.empty()) question.answer = index;
        tooltip("The right choice");
        ImGui::SameLine();
        const std::string id = text::format("choice {}", index + 1);
        if (is_engines && is_right && ImGui::GetActiveID() != ImGui::GetID(("##" + id).c_str())) {
            ImGui::AlignTextToFramePadding();
            paragraph(choice);
        } else {
            prose_box(id, choice, is_right ? "Type the right choice, or pick another" : "A choice");
        }
    });
}

void draw_lesson_buttons(const LessonContext& context) {
    if (main_button("Present")) context.ask(&Presenter::present_draft);
    if (next_button("Save…")) context.ask(&Presenter::save);
    if (next_button("Copy link")) context.ask(&Presenter::copy_link);
    if (next_button("New lesson")) context.ask(&Presenter::write_new);
    if (!context.shown.draft().is_saved) next_note("Not in a file yet");
}

void draw_step_buttons(const LessonContext& context) {
    const std::size_t index = context.shown.index();
    const std::size_t count = context.shown.lesson()->steps.size();
    const auto move_by = [&](int distance) {
        context.requests.ask([distance](AppState& app) {
            if (app.in_program()) return app.seek_step(app.debugger.step(app.timeline()) + distance);
            app.seek(app.timeline().cursor() + distance);
        });
    };
    if (icon_button("##back", Icon::Back, context.in_program ? "One line back" : "One turn back"))
        move_by(-1);
    ImGui::SameLine(0, em(0.15F));
    if (icon_button("##forward", Icon::Forward, context.in_program ? "One line on" : "One turn on"))
        move_by(1);
    ImGui::SameLine();
    const lessons::Stop stop{context.active_turn, context.active_line};
    if (button(text::format("Add a step at {}###add", stop.text()).c_str()))
        context.ask(&Presenter::add_step);
    tooltip("Play or rewind the game to where the step belongs, and then add it.");
    if (next_button("Move it here", context.has_strayed)) context.ask(&Presenter::move_step_to_cursor);
    tooltip("Puts this step at the game and the turn on the board.");
    if (next_button("Earlier", index > 0)) context.ask(&Presenter::swap_step_with, index - 1);
    if (next_button("Later", index + 1 < count)) context.ask(&Presenter::swap_step_with, index + 1);
    if (next_button("Delete", count > 1)) context.ask(&Presenter::delete_step);
    if (!context.shown.draft().deleted.empty() && next_button("Restore"))
        context.ask(&Presenter::restore_deleted_step);
}

/// The form in which the draft is written, one step at a time.
class Editor {
public:
    void draw(const LessonContext& context) {
        const Presenter& shown = context.shown;
        if (visit_.changed(context.cues.visit)) {
            scene_ = shown.scene_of(shown.step());
            field_names_ = scene_->field_names();
            typed_marks_ = lessons::listed(shown.step().marks);
            problem_.clear();
            // A box that is being typed in keeps its own text, which must not pass to another step.
            ImGui::ClearActiveID();
            GImGui->InputTextDeactivatedState.ID = 0;
        }
        draw_lesson_buttons(context);
        if (std::string title = shown.lesson()->title; prose_box("title", title, "The lesson's title"))
            context.ask([title](Presenter& presenter, AppState& /*app*/) { presenter.set_title(title); });
        draw_steps(context);

        lessons::Step step = shown.step();
        section(text::format("Step {}", shown.index() + 1).c_str());
        if (!shown.problem().empty()) paragraph(shown.problem(), palette().warm);
        Listing listing(step);
        edit_list(step.note, [&](std::size_t index) {
            edit_passage(text::format("note {}", index + 1), step.note[index],
                         index == 0 ? "A note" : "Another paragraph", listing);
        });
        if (step.chart) draw_remainders(*step.chart);
        edit_question(step.question, shown, listing);
        edit_scene(step, step != shown.step());
        // An emptied box goes only once the typing is over, as the boxes under it take other places.
        if (GImGui->ActiveId == 0 && GImGui->ActiveIdPreviousFrame == 0) {
            std::erase(step.note, "");
            step.question.drop_empty_choices();
        }
        if (step != shown.step())
            context.ask([step, visit = context.cues.visit](Presenter& presenter, AppState& app) {
                if (app.cues.visit == visit) presenter.change_step(app, step);
            });
    }

private:
    void draw_steps(const LessonContext& context) {
        const std::vector<lessons::Step>& steps = context.shown.lesson()->steps;
        const int count = static_cast<int>(steps.size());
        const int current = static_cast<int>(context.shown.index());
        if (begin_table("steps",
                        {{"Step"},
                         {"Turn", "How many moves have been made. A game starts at turn 0."},
                         {"Says", "", true}},
                        table_height(std::clamp(count, 3, ImGui::GetWindowHeight() > em(34) ? 7 : 3)))) {
            const auto draw_row = [&](int index) {
                const lessons::Step& step = steps[index];
                if (row_button(index, std::to_string(index + 1), index == current))
                    context.ask(&Presenter::go_to_step, static_cast<std::size_t>(index));
                cell(step.stop.line > 0 ? text::format("line {}", step.stop.line)
                                        : std::to_string(step.stop.turn));
                ImGui::TableNextColumn();
                const Passage first =
                    Passage::from(step.note.empty() ? step.question.text : step.note.front());
                label(shortened(first.prose.empty() ? text::single_spaced(first.code) : first.prose,
                                ImGui::GetContentRegionAvail().x));
            };
            visible_rows(count, draw_row, scroll_.row_to_show(context.cues.home, current));
            ImGui::EndTable();
        }
        draw_step_buttons(context);
    }

    void edit_question(Question& question, const Presenter& shown, Listing& listing) const {
        // In the order of `Question::Kind`.
        constexpr std::array<std::string_view, 4> kinds{"No question", "Multiple choice", "Predict the clue",
                                                        "Your move"};
        ImGui::SetNextItemWidth(em(9.5F));
        const bool has_program = shown.step().program.has_value();
        choose("##kind", std::span(kinds).first(has_program ? 2 : kinds.size()), question.kind);
        if (question.kind == Question::Kind::None) return;
        if (question.kind == Question::Kind::Choice) {
            std::vector<std::string_view> sources{"my own"};
            sources.insert(sources.end(), field_names_.begin(), field_names_.end());
            // A file may name a part of a variable, which the list lacks.
            if (!question.field.empty() && !std::ranges::contains(sources, question.field))
                sources.emplace_back("the file's");
            const auto found =
                static_cast<std::size_t>(std::ranges::find(sources, question.field) - sources.begin());
            std::size_t chosen = question.field.empty() ? 0 : std::min(found, sources.size() - 1);
            flow(em(12));
            caption("Answer", em(8));
            if (choose_index("##field", sources, chosen) && chosen <= field_names_.size())
                question.field = chosen == 0 ? "" : sources[chosen];
            tooltip(has_program ? "Or let the run answer, with the next value of a variable."
                                : "Or let the engine answer: with a field of the State window, or with how "
                                  "many codes or cells "
                                  "are still possible.");
        }
        if (!shown.quiz().prompt.empty() || !question.field.empty())
            next_note(shown.quiz().prompt.empty()
                          ? shown.quiz().answer
                          : shown.quiz().prompt + ", which earns " + shown.quiz().answer);
        edit_passage("question", question.text, "The question", listing);
        if (question.kind == Question::Kind::Choice) edit_choices(question, shown.quiz().right);
        edit_passage("why", question.why, "Why: shown with the answer", listing);
    }

    /// The marks are read again when the step `has_changed`, as they may point into its code.
    void edit_scene(lessons::Step& step, bool has_changed) {
        ImGui::AlignTextToFramePadding();
        label("Show", palette().muted);
        for (const std::string_view name : scene_->panels()) {
            const std::string panel(name);
            bool is_shown = step.shown.contains(panel);
            flow(button_width(panel) + em());
            if (ImGui::Checkbox(panel.c_str(), &is_shown) && step.shown.erase(panel) == 0)
                step.shown.insert(panel);
        }
        ImGui::AlignTextToFramePadding();
        label("Highlight", palette().muted);
        ImGui::SameLine();
        if (prose_box("marks", typed_marks_, "As in: clue 2, cell H3, draw 1, field turns, line 3") ||
            has_changed) {
            const Expected<void> read = text::store(step.marks, scene_->parse_marks(typed_marks_, step));
            problem_ = read ? "" : text::sentence(read.error().message);
        }
        if (!problem_.empty()) paragraph(problem_, palette().danger);
    }

    Watcher<int> visit_;
    AutoScroll scroll_;
    std::optional<lessons::Scene> scene_;
    std::vector<std::string> field_names_;
    std::string typed_marks_;
    std::string problem_; ///< What is wrong with `typed_marks_`.
};

void confirm_new_draft(const LessonContext& context) {
    constexpr const char* title = "Give up the lesson that you were writing?";
    if (context.shown.draft().replacement && !ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
    if (!begin_dialog(title, em(26))) return;
    paragraph("It has changes that are in no file yet.");
    if (button("Go back to it") || ImGui::IsKeyPressed(ImGuiKey_Escape)) {
        context.ask(&Presenter::reject_replacement);
        ImGui::CloseCurrentPopup();
    }
    ImGui::SameLine();
    if (main_button("Give it up", palette().danger)) {
        context.ask(&Presenter::accept_replacement);
        ImGui::CloseCurrentPopup();
    }
    ImGui::EndPopup();
}

class LessonWindow final : public Window {
public:
    explicit LessonWindow(Presenter& presenter)
        : Window({"lesson", "Lesson", Role::Lesson, {24, 22}}), presenter_(presenter) {}

private:
    void draw(const AppState& app, Requests& requests) override {
        const LessonContext context(presenter_, app, requests);
        if (presenter_.has_new_run(app)) context.ask(&Presenter::take_run);
        if (presenter_.is_editing()) {
            editor_.draw(context);
        } else {
            slide_.draw(context);
        }
        confirm_new_draft(context);
    }

    Presenter& presenter_;
    Slide slide_;
    Editor editor_;
};

} // namespace

std::unique_ptr<Window> make_lesson_window(Presenter& presenter) {
    return std::make_unique<LessonWindow>(presenter);
}

} // namespace glassbox::gui
