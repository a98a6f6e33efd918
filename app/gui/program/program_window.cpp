#include "gui/program/program_window.hpp"

#include "gui/model/sharing.hpp"
#include "gui/program/course_page.hpp"
#include "gui/program/runner.hpp"
#include "gui/program/views.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"
#include "program/sources.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <tuple>

namespace glassbox::gui {
namespace {

using marking::GradedProgram;

/// A box that is being typed in keeps its own copy of the text, and would write that back.
void forget_typing() {
    ImGui::ClearActiveID();
    ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
}

/// Draws a box for each key of the lab that `applies`.
void draw_form(CheckerForm& form, const marking::Lab& lab,
               const std::function<bool(std::string_view)>& applies) {
    if (!ImGui::CollapsingHeader("Read it another way")) return;
    int boxes = 0;
    const auto add = [&](std::string_view key, std::string_view help) {
        if (!applies(key)) return;
        if (boxes++ > 0) flow(em(11));
        form.draw_box(key, "", help, em(5));
    };
    for (const Flag& key : lab.format) add(key.name, key.help);
    for (const std::string_view rule : lab.rules) add(rule, text::capitalised(lab.game->setting(rule)->help));
}

void draw_way_back(CheckerInbox& inbox, Requests& requests) {
    if (inbox.course && next_button("Back to the class"))
        requests.ask(std::bind_front(&CheckerInbox::show_course, &inbox));
}

/// A download may also be of games.
bool has_programs(const marking::HandIn& hand_in) {
    return hand_in.student.site != marking::Site::None &&
           std::ranges::any_of(hand_in.read().value_or(program::Submission{}), program::is_source_name,
                               &program::SubmittedFile::name);
}

std::size_t lab_of(const marking::Download& download, const marking::Labs& labs) {
    constexpr std::size_t sample = 5;
    std::vector<int> votes(labs.size());
    for (const marking::HandIn& hand_in : download.hand_ins | std::views::take(sample)) {
        std::string words;
        for (const program::SourceFile& file :
             program::read_sources(hand_in.read().value_or(program::Submission{})))
            words += text::joined(file.literals, " ");
        if (const std::optional<std::size_t> lab = marking::guess_lab(labs, words)) ++votes[*lab];
    }
    return std::ranges::max_element(votes) - votes.begin();
}

/// Empty where the text is not meant as one.
std::optional<Expected<AssignmentFile>> read_assignment(const std::string& name, std::string_view bytes,
                                                        const marking::Labs& labs) {
    const std::string bare = '\n' + text::replace_all(text::lower(text::decode(bytes)), " ", "");
    const std::vector<std::string_view> lines = text::split(bare, "\n");
    const auto first = std::ranges::find_if(lines, [](std::string_view line) { return line[0] != '#'; });
    if (first == lines.end() || !first->starts_with("assignment=")) return std::nullopt;
    const auto named = std::ranges::find_if(labs, [&](const marking::Lab* lab) {
        return bare.contains(text::format("\ngame={}", lab->game->name));
    });
    const std::size_t lab = named == labs.end() ? 0 : named - labs.begin();
    return marking::parse_assignment(bytes, *labs[lab]).transform([&](text::Pairs pairs) {
        return AssignmentFile{name, lab, std::move(pairs)};
    });
}

class ProgramPage {
public:
    ProgramPage(CheckerInbox& inbox, const CheckerParts& parts) : inbox_(inbox), grader_(parts.grade) {}

    void draw(const AppState& app, Requests& requests) {
        const Debugger& debugger = app.debugger;
        if (app.in_lesson()) return draw_for_lesson(app, requests);
        update_grade(debugger, requests);
        draw_heading(debugger, requests);
        const bool is_wide = ImGui::GetContentRegionAvail().x > em(36);
        const float height =
            std::max(ImGui::GetContentRegionAvail().y - (4 * ImGui::GetStyle().CellPadding.y), em(12));
        if (!ImGui::BeginTable("halves", is_wide ? 2 : 1,
                               ImGuiTableFlags_Resizable | ImGuiTableFlags_NoSavedSettings))
            return;
        ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 0.59F);
        if (is_wide) ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthStretch, 0.41F);
        const auto in_column = [&](const char* id, const std::function<void()>& contents) {
            ImGui::TableNextColumn();
            if (ImGui::BeginChild(id, {0, is_wide ? height : height / 2}, ImGuiChildFlags_NavFlattened))
                contents();
            ImGui::EndChild();
        };
        in_column("left", [&] { shows_checks_ ? draw_checks(requests) : source_.draw(app, requests); });
        in_column("right",
                  [&] { debugger.error ? draw_errors(*debugger.error) : terminal_.draw(app, requests); });
        ImGui::EndTable();
    }

private:
    /// A lesson's program is not graded, and its output gets the room that its source leaves.
    void draw_for_lesson(const AppState& app, Requests& requests) {
        const Debugger& debugger = app.debugger;
        const float room = ImGui::GetContentRegionAvail().y;
        const auto lines = static_cast<float>(std::ranges::count(debugger.source->front().bytes, '\n'));
        const float height = std::min(std::ceil(em(lines + 2)), std::max(room - em(7), room * 0.6F));
        if (ImGui::BeginChild("source", {0, height}, ImGuiChildFlags_NavFlattened))
            source_.draw(app, requests);
        ImGui::EndChild();
        if (debugger.error) return draw_errors(*debugger.error);
        if (debugger.is_busy && debugger.trace.turns() == 0) return note("Building…");
        if (debugger.may_run) return terminal_.draw(app, requests);
        if (main_button("Run this program"))
            requests.ask([](AppState& target) { target.debugger.may_run = true; });
        note("It is somebody's source code. It would be built and run in a sandbox, where it can reach "
             "neither your files nor the network.");
    }

    /// Grading waits for the first prompt, which it would otherwise delay.
    void update_grade(const Debugger& debugger, Frame& frame) {
        if (title_.changed(debugger.title)) {
            form_ = {};
            chosen_game_.reset();
            shows_checks_ = false;
        }
        // The teacher's file says which game this is, unless the user says otherwise.
        const std::optional<std::size_t> lab =
            inbox_.assignment && !chosen_game_ ? inbox_.assignment->lab : chosen_game_;
        const text::Pairs file = inbox_.assignment_for(lab.value_or(0)).pairs;
        if (graded_.changed({debugger.source,
                             text::write_pairs(form_.settings()) + '\n' + text::write_pairs(file), lab})) {
            grade_.clear();
            is_grade_due_ = true;
        }
        if (!debugger.is_busy && std::exchange(is_grade_due_, false) && !debugger.error)
            grade_.start(std::bind_front(grader_, marking::GradingRequest{*debugger.source, debugger.title,
                                                                          lab, form_.settings(), file}));
        if (grade_.poll(frame) && grade_.value() != nullptr) shown_game_ = grade_.value()->lab;
    }

    /// Opens the run that fails a check, at the turn that goes wrong, and turns to its source.
    void open_proof(const marking::Check& check, Requests& requests) {
        requests.ask([start = check.proof->start, inputs = check.proof->inputs(),
                      detail = check.explained()](AppState& app) {
            app.change_game([&](Controller& typed) { typed.take_up({timeline_of(start, inputs)}); });
            app.debugger.finding = {app.timeline().revision(), detail};
            app.workspace().set_revealed(true);
        });
        shows_checks_ = false;
    }

    void draw_heading(const Debugger& debugger, Requests& requests) {
        constexpr std::array<std::string_view, 2> pages{"Source", "Checks"};
        std::size_t page = shows_checks_ ? 1 : 0;
        segments(pages, page);
        shows_checks_ = page == 1;
        ImGui::SameLine();
        ImGui::AlignTextToFramePadding();
        label(shortened(debugger.title, em(12)));
        if (const GradedProgram* graded = grade_.value()) {
            ImGui::SameLine();
            label(headline(graded->grade), colour_of(graded->grade.verdict()));
            for (const marking::Check& check : graded->grade.checks) {
                if (check.outcome != marking::Outcome::Fail || !check.proof) continue;
                const std::string name = "See why " + check.name + " fails";
                flow(button_width(name));
                if (main_button(name.c_str(), palette().danger)) open_proof(check, requests);
            }
        } else if (is_grade_due_ || grade_.running()) {
            next_note(is_grade_due_ ? "Building…" : "Grading…");
            if (is_grade_due_ && next_button("Cancel")) requests.ask(&AppState::leave_program);
        }
        if (next_button("Save run…")) requests.ask(save_run);
        tooltip("The source, the seed and all that was typed up to here, as one file.");
        draw_way_back(inbox_, requests);
    }

    static void draw_errors(const program::BuildError& error) {
        constexpr std::size_t most = 20;
        heading("It does not build", 1.15F, palette().danger);
        if (error.errors.empty() || !error.is_in_code) paragraph(error.message);
        for (const auto& [place, message] : error.errors | std::views::take(most)) {
            heading(text::format("{}, line {}", text::printable(place.file), place.line));
            paragraph(message);
        }
        if (error.errors.empty()) return;
        note("Mend it in your editor and save. If it is not built again by itself, open it again.");
    }

    void draw_checks(Requests& requests) {
        if (inbox_.choose_lab(shown_game_)) {
            form_ = {};
            chosen_game_ = shown_game_;
        }
        next_note("Graded by " + inbox_.assignment_for(shown_game_).name);
        draw_form(form_, *inbox_.labs.at(shown_game_), [](std::string_view) { return true; });
        const GradedProgram* graded = grade_.show();
        if (graded == nullptr) return;
        const std::array colours{palette().good, palette().warm, palette().danger,
                                 palette().muted}; // As `Outcome`.
        if (!begin_table("checks", {{"Check"}, {"Result"}, {"What was seen", "", true}})) return;
        for (int index = 0; const marking::Check& check : graded->grade.checks) {
            if (row_button(index++, check.name) && check.proof) open_proof(check, requests);
            cell(to_string(check.outcome), colours.at(std::to_underlying(check.outcome)));
            ImGui::TableNextColumn();
            paragraph(check.detail);
        }
        ImGui::EndTable();
    }

    CheckerInbox& inbox_;
    decltype(CheckerParts::grade) grader_;
    SourceView source_;
    TerminalView terminal_;
    bool shows_checks_ = false;

    Watcher<std::string> title_;
    CheckerForm form_;
    std::optional<std::size_t> chosen_game_; ///< Empty until the user picks the game.
    std::size_t shown_game_ = 0;
    /// The source, settings and game that the grade is for.
    Watcher<std::tuple<std::shared_ptr<const program::Submission>, std::string, std::optional<std::size_t>>>
        graded_;
    bool is_grade_due_ = false;
    Task<GradedProgram> grade_;
};

class ProgramWindow final : public Window {
public:
    ProgramWindow(CheckerInbox& inbox, CheckerParts parts)
        : Window({dock::Key(typing_game().name), typing_game().title, Role::Reader, {32, 24}}), inbox_(inbox),
          program_(inbox, parts), course_(inbox, parts), transcripts_(std::move(parts.transcripts)) {
        inbox.labs = parts.labs;
    }

private:
    void draw(const AppState& app, Requests& requests) override {
        if (app.in_program()) return program_.draw(app, requests);
        if (inbox_.shows_course) return course_.draw(requests);
        if (main_button("Paste"))
            requests.ask([this](AppState& target) {
                with_clipboard(target, [this, &target](const std::string& pasted) {
                    if (!open_pasted_program(target, pasted))
                        inbox_.give({"the clipboard", pasted}, target.workspace());
                });
            });
        if (next_button("Open file…")) requests.open_dialog(FileToOpen{});
        if (next_button("Open folder…")) requests.open_dialog(FileToOpen{.is_folder = true});
        draw_way_back(inbox_, requests);
        // What the user said about one transcript is not true of the next.
        if (inbox_.transcript != given_ && std::exchange(given_, inbox_.transcript)) {
            form_ = {};
            transcripts_->reset_fields();
            forget_typing();
        }
        if (transcripts_->draw_fields(form_)) checked_.forget();
        if (!given_) {
            paragraph(transcripts_->introduction());
        } else {
            if (checked_.changed({given_, text::write_pairs(form_.settings())}))
                transcripts_->start(given_, form_.settings());
            // The form comes first, so that it stays in place while the report is made again.
            draw_form(form_, *inbox_.labs.front(),
                      [this](std::string_view key) { return transcripts_->uses(key); });
            transcripts_->draw_report(given_->source, requests);
        }
        transcripts_->draw_test_cases(given_ == nullptr, requests);
    }

    CheckerInbox& inbox_;
    ProgramPage program_;
    CoursePage course_;
    std::unique_ptr<TranscriptChecker> transcripts_;
    std::shared_ptr<const Transcript> given_;
    CheckerForm form_;
    Watcher<std::pair<std::shared_ptr<const Transcript>, std::string>> checked_;
};

} // namespace

bool CheckerInbox::choose_lab(std::size_t& chosen) const {
    std::vector<std::string_view> titles;
    for (const marking::Lab* const lab : labs) titles.push_back(lab->game->title);
    return segments(titles, chosen);
}

void CheckerInbox::give(Transcript given, Workspace& workspace) {
    transcript = std::make_shared<const Transcript>(std::move(given));
    shows_course = false;
    workspace.show(workspace.window(Role::Reader).key);
}

void CheckerInbox::show_course(AppState& app) {
    shows_course = true;
    app.use_own_workspace();
    app.workspace().show(app.workspace().window(Role::Reader).key);
    app.workspace().set_maximised(true);
}

bool CheckerInbox::open(AppState& app, std::span<const files::Path> paths) {
    const std::string name =
        paths.size() > 1 ? "The download" : text::printable(paths.front().filename().string());
    std::vector<std::string> written;
    for (const files::Path& path : paths) written.push_back(path.string());
    // One student's file, by itself, is a program like any other.
    if (marking::Download download = marking::list_hand_ins(written);
        std::ranges::any_of(download.hand_ins, has_programs) &&
        (download.hand_ins.size() > 1 || text::lower(name).ends_with(".zip"))) {
        if (app.platform.host().lacks_runner) return open_page_for(app, name), true;
        const std::size_t lab = lab_of(download, labs);
        course = std::make_shared<const Course>(name, std::vector(paths.begin(), paths.end()),
                                                std::move(download), lab);
        gradebook.reset();
        show_course(app);
        return true;
    }
    if (paths.size() > 1 || program::is_submission(paths.front())) return false;
    const std::string bytes = files::read(paths.front(), marking::max_gradebook_bytes).value_or("");
    const auto report = [&](const Expected<void>& outcome) {
        app.notices.report(outcome.transform_error([&](const Error& cause) {
            return Error{text::format("cannot use {}: {}", name, cause.message)};
        }));
        return true;
    };
    if (const std::optional<Expected<AssignmentFile>> file =
            read_assignment(name, std::string_view(bytes).substr(0, files::max_text_bytes), labs))
        return report(file->transform([&](const AssignmentFile& read) {
            assignment = read;
            app.notices.inform("Programs are now graded by " + name);
        }));
    if (!shows_course || app.in_program() || !app.workspace().focus_has_role(Role::Reader) ||
        !text::lower(name).ends_with(".csv"))
        return false;
    return report(marking::Gradebook::parse(bytes).transform([&](marking::Gradebook book) {
        gradebook = std::make_shared<const marking::Gradebook>(std::move(book));
    }));
}

void CheckerForm::draw_box(std::string_view key, const char* hint, std::string_view help, float column) {
    caption(text::capitalised(key), em(6), column);
    text_box(("##" + std::string(key)).c_str(), boxes_[key], hint);
    tooltip(help);
}

text::Pairs CheckerForm::settings() const {
    text::Pairs pairs;
    for (const auto& [key, typed] : boxes_)
        if (const std::string value(text::trim(text::decode(typed))); !value.empty())
            pairs.push_back({std::string(key), value});
    return pairs;
}

std::unique_ptr<Window> make_program_window(CheckerInbox& inbox, CheckerParts parts) {
    return std::make_unique<ProgramWindow>(inbox, std::move(parts));
}

Colour colour_of(marking::Verdict verdict) {
    if (verdict == marking::Verdict::Incomplete) return palette().warm;
    return verdict == marking::Verdict::Ok ? palette().good : palette().danger;
}

} // namespace glassbox::gui
