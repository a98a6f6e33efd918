#include "gui/program/checker_window.hpp"

#include "gui/model/sharing.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"
#include "program/build.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <tuple>

namespace glassbox::gui {
namespace {

struct GradedProgram {
    std::size_t game = 0; ///< An index into `CheckerParts::games`.
    marking::Grade grade;
};

std::size_t guess_game(std::span<const CheckedGame> games, const files::Path& path,
                       const program::Built& built) {
    std::string words = path.filename().string();
    if (built)
        words += text::joined((*built)->facts().literals, " ") + program::Session(**built, {}).last().text;
    words = text::lower(words);
    const auto is_mentioned = [&](std::string_view keyword) { return text::mentions(words, {keyword}); };
    for (std::size_t index = 0; index < games.size(); ++index)
        if (std::ranges::any_of(games[index].keywords, is_mentioned)) return index;
    return 0;
}

/// The window has no way to ask for trust, so it grades in the sandbox or not at all.
Expected<GradedProgram> grade_program(const files::Path& path, std::span<const CheckedGame> games,
                                      std::optional<std::size_t> chosen, const text::Pairs& settings,
                                      Progress& progress) {
    return program::require_runner(program::Containment::Sandbox).and_then([&] {
        const program::Built built = program::build(path, program::Containment::Sandbox, progress);
        const std::size_t game = chosen ? *chosen : guess_game(games, path, built);
        return marking::make_assignment(*games[game].lab, settings)
            .transform([&](const marking::Assignment& assignment) {
                GradedProgram graded{game, marking::grade(built, assignment, progress)};
                graded.grade.path = path.string();
                return graded;
            });
    });
}

void draw_checks(const marking::Grade& grade, Requests& requests) {
    const std::array colours{palette().good, palette().warm, palette().danger,
                             palette().muted}; // In the order of `Outcome`.
    if (!begin_table("checks", {{"Check"}, {"Result"}, {"What was seen", "", true}})) return;
    for (const marking::Check& check : grade.checks) {
        ImGui::TableNextRow();
        cell(check.name);
        cell(to_string(check.outcome), colours.at(std::to_underlying(check.outcome)));
        ImGui::TableNextColumn();
        paragraph(check.detail);
    }
    ImGui::EndTable();
    for (const marking::Check& check : grade.checks)
        if (check.proof && ImGui::TreeNode(("The run that fails " + check.name).c_str())) {
            mono(marking::excerpt(*check.proof));
            if (button("Copy a command that repeats it"))
                requests.ask([command = marking::command_for(*check.proof, grade.path)](AppState& app) {
                    app.platform.set_clipboard(command);
                    app.notices.inform("Copied the command");
                });
            ImGui::TreePop();
        }
}

class CheckerWindow final : public Window {
public:
    CheckerWindow(CheckerInbox& inbox, CheckerParts parts)
        : Window({"checker", "Checker", Role::Reader}), inbox_(inbox), games_(std::move(parts.games)),
          transcripts_(std::move(parts.transcripts)) {}

private:
    void draw(const AppState& /*app*/, Requests& requests) override {
        if (main_button("Paste transcript"))
            requests.ask([this](AppState& app) {
                with_clipboard(app, [this, &app](const std::string& pasted) {
                    inbox_.give({"the clipboard", pasted}, app.workspace());
                });
            });
        if (next_button("Open file…")) requests.open_dialog(FileToOpen{});
        if (inbox_.latest() != given_ && std::exchange(given_, inbox_.latest())) reset_form();
        if ((!given_ || !given_->program) && transcripts_->draw_fields(form_)) checked_.forget();
        if (given_ && checked_.changed({given_, text::write_pairs(form_.settings()), chosen_game_})) start();

        if (!given_) {
            paragraph(transcripts_->introduction());
        } else {
            // The form comes first, so that it stays in place while the report is made again.
            draw_form();
            transcripts_->draw_report(given_->source, requests);
            if (const GradedProgram* graded = grade_.poll_and_show(requests)) draw_grade(*graded, requests);
        }
        if (shown_game_ == 0) transcripts_->draw_test_cases(given_ == nullptr, requests);
    }

    /// What the user said about one submission is not true of the next.
    void reset_form() {
        form_ = {};
        chosen_game_.reset();
        transcripts_->reset_fields();
        // A box that is being typed in keeps its own copy of the text, and would write that back.
        ImGui::ClearActiveID();
        ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
    }

    void draw_form() {
        const marking::Lab& lab = *games_.at(shown_game_).lab;
        std::vector<std::string_view> titles;
        titles.reserve(games_.size());
        for (const CheckedGame& game : games_) titles.push_back(game.lab->game->title);
        if (given_->program && segments(titles, shown_game_)) {
            form_ = {};
            chosen_game_ = shown_game_;
        }
        if (!ImGui::CollapsingHeader("Read it another way")) return;
        int boxes = 0;
        const auto add = [&](std::string_view key, std::string_view help) {
            if (!given_->program && !transcripts_->uses(key)) return;
            if (boxes++ > 0) flow(em(11));
            form_.draw_box(key, "", help, em(5));
        };
        for (const Flag& key : lab.format) add(key.name, key.help);
        for (const std::string_view rule : lab.rules)
            add(rule, text::capitalised(lab.game->setting(rule)->help));
    }

    void start() {
        shown_game_ = chosen_game_.value_or(given_->program ? shown_game_ : 0);
        transcripts_->start(given_, form_.settings());
        grade_.clear();
        if (given_->program)
            grade_.start([path = *given_->program, games = games_, chosen = chosen_game_,
                          settings = form_.settings()](Progress& progress) {
                return grade_program(path, games, chosen, settings, progress);
            });
    }

    void draw_grade(const GradedProgram& graded, Requests& requests) {
        shown_game_ = graded.game;
        section("Program graded");
        note("From " + given_->source);
        heading("Verdict: " + headline(graded.grade), 1.15F, colour_of(graded.grade.verdict()));
        if (!transcripts_->draw_example(graded.grade, requests) && !graded.grade.explanation.empty())
            mono(graded.grade.explanation);
        draw_checks(graded.grade, requests);
    }

    CheckerInbox& inbox_;
    std::vector<CheckedGame> games_;
    std::unique_ptr<TranscriptChecker> transcripts_;

    std::shared_ptr<const Submission> given_;
    CheckerForm form_;
    std::optional<std::size_t> chosen_game_; ///< Empty until the user picks the game.
    std::size_t shown_game_ = 0;
    /// The submission, settings and game that the report or the grade is for.
    Watcher<std::tuple<std::shared_ptr<const Submission>, std::string, std::optional<std::size_t>>> checked_;
    Task<GradedProgram> grade_;
};

} // namespace

void CheckerInbox::give(Submission submission, Workspace& workspace) {
    latest_ = std::make_shared<const Submission>(std::move(submission));
    workspace.show(workspace.window(Role::Reader).key);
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

std::unique_ptr<Window> make_checker_window(CheckerInbox& inbox, CheckerParts parts) {
    return std::make_unique<CheckerWindow>(inbox, std::move(parts));
}

Colour colour_of(marking::Verdict verdict) {
    if (verdict == marking::Verdict::Incomplete) return palette().warm;
    return verdict == marking::Verdict::Ok ? palette().good : palette().danger;
}

} // namespace glassbox::gui
