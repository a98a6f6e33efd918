// Judges a student's own Mastermind program, by what it printed or by playing it.
#include "grading/submission.hpp"
#include "gui/frame/documents.hpp"
#include "gui/frame/task.hpp"
#include "gui/look/table.hpp"
#include "gui/mastermind/checked_game.hpp"
#include "gui/mastermind/checker_form.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/mastermind/windows.hpp"
#include "mastermind/checker/telling_pairs.hpp"
#include "mastermind/grader/grader.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;
using checker::GameReport;

/// The window has no way to ask for trust, so it grades in the sandbox or not at all.
Expected<grader::Grade> grade_program(const files::Path& path, const grader::Description& description,
                                      Progress& progress) {
    return grading::require_grading(grading::Containment::Sandbox).transform([&] {
        const grading::Built built = grading::build(path, grading::Containment::Sandbox, progress);
        grader::Grade grade = grader::grade(built.program.get(), description, progress);
        grade.checks.insert(grade.checks.begin(), built.check);
        return grade;
    });
}

void draw_checks(const grading::Checks& checks) {
    const std::array colours{palette().good, palette().warm, palette().danger,
                             palette().muted}; // As in `Outcome`.
    if (!begin_table("checks", {{"Check"}, {"Result"}, {"What was seen", "", true}})) return;
    for (const grading::Check& check : checks) {
        ImGui::TableNextRow();
        cell(check.name);
        cell(to_string(check.outcome), colours.at(std::to_underlying(check.outcome)));
        ImGui::TableNextColumn();
        paragraph(check.detail);
    }
    ImGui::EndTable();
}

class CheckerWindow final : public Window {
    void draw(const Workbench& bench, Requests& requests) override {
        if (main_button("Paste transcript"))
            requests.ask([](Workbench& target) {
                with_clipboard(target, [](Workbench& reader, const std::string& pasted) {
                    reader.desk.give_to_reader({"the clipboard", pasted});
                });
            });
        if (next_button("Open file…"))
            requests.ask([](Workbench& target) { target.desk.want_dialog(Dialog::Open); });
        const std::shared_ptr<const GivenText>& given = bench.desk.given_text();
        if (!given || !given->program) form_.draw_secret();
        if (given && subject_.changed({given, form_})) start(given);

        if (!given) {
            paragraph("Play your own Mastermind program in a terminal. Then paste what it printed here, or "
                      "drop the file on the window. On Linux, drop its source to have it played and graded.");
        } else {
            // It stays in one place while the report below it is made again.
            form_.draw_reading(given->program.has_value());
            if (const checker::Report* report = report_.poll_and_show(requests))
                draw_report(*report, given->source, requests);
            if (const grader::Grade* grade = grade_.poll_and_show(requests))
                draw_grade(*grade, given->source, requests);
        }
        draw_pairs(given == nullptr, requests);
    }

    void start(const std::shared_ptr<const GivenText>& given) {
        game_ = 0;
        round_.reset();
        report_.clear();
        grade_.clear();
        const Expected<grader::Description> description = form_.read();
        if (given->program)
            grade_.start([path = *given->program, description](Progress& progress) {
                return description.and_then(
                    [&](const grader::Description& valid) { return grade_program(path, valid, progress); });
            });
        else
            report_.start([given, description](Progress& progress) {
                return description.and_then([&](const grader::Description& valid) {
                    return checker::check_transcript(given->bytes, valid.form, progress);
                });
            });
    }

    void draw_report(const checker::Report& report, const std::string& source, Requests& requests) {
        section(text::format("{} checked", text::counted(std::ssize(report.games), "game")).c_str());
        note("From " + source);
        if (report.games.size() > 1) draw_games(report);
        const GameReport& game = report.games.at(game_);
        draw_verdict(game.verdict);
        note(text::format("Read as {}.", describe_reading(report, game)));
        draw_checked_game(game, game.secret ? describe_source(*game.secret, game.rules) : "", round_,
                          requests);
    }

    void draw_grade(const grader::Grade& grade, const std::string& source, Requests& requests) {
        section("Program graded");
        note("From " + source);
        draw_verdict(grading::verdict_of(grade.checks));
        if (grade.example) draw_checked_game(*grade.example, "the simplest wrong clue", round_, requests);
        draw_checks(grade.checks);
    }

    void draw_games(const checker::Report& report) {
        const int count = static_cast<int>(report.games.size());
        if (!begin_table("games", {{"Game"}, {"Verdict"}, {"Why", "", true}},
                         table_height(std::min(count, 5))))
            return;
        visible_rows(count, [&](int index) {
            const GameReport& game = report.games[index];
            if (row_button(index, std::to_string(index + 1), index == game_)) {
                game_ = index;
                round_.reset();
            }
            cell(to_string(game.verdict), colour_of(game.verdict));
            cell(summary(game));
        });
        ImGui::EndTable();
    }

    void draw_pairs(bool is_open_at_first, Requests& requests) {
        if (!ImGui::CollapsingHeader("Pairs to try in your program",
                                     is_open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0))
            return;
        const bool has_changed = ImGui::Checkbox("Its secrets never repeat a digit", &never_repeats_);
        if (has_changed || (pairs_.value() == nullptr && !pairs_.running()))
            pairs_.start([repeats = never_repeats_ ? checker::Repeats::NotInSecret
                                                   : checker::Repeats::Allowed](Progress& progress) {
                return checker::telling_pairs(repeats, progress);
            });
        pairs_.poll(requests);
        if (pairs_.value() == nullptr) return;
        note("Each known bug gets at least one of these wrong.");
        if (!begin_table("pairs",
                         {{"Secret"}, {"Guess"}, {"Right clue"}, {"What a bug prints instead", "", true}}))
            return;
        for (const checker::TellingPair& pair : *pairs_.value()) {
            ImGui::TableNextRow();
            cell(spaced(pair.secret));
            cell(spaced(pair.guess));
            cell(checker::spell(pair.right), palette().good);
            ImGui::TableNextColumn();
            for (const checker::Symptom& symptom : pair.symptoms)
                note(text::format("{}:  {}", checker::spell(symptom.printed), symptom.bug->name));
        }
        ImGui::EndTable();
    }

    CheckerForm form_;
    Watcher<std::pair<std::shared_ptr<const GivenText>, CheckerForm>> subject_;
    Task<checker::Report> report_;
    Task<grader::Grade> grade_;
    int game_ = 0;
    std::optional<int> round_;
    bool never_repeats_ = false;
    Task<std::vector<checker::TellingPair>> pairs_;
};

} // namespace

std::unique_ptr<Window> make_checker_window() {
    return std::make_unique<CheckerWindow>();
}

} // namespace glassbox::gui
