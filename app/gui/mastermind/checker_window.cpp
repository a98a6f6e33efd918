// Judges a student's own program: a Mastermind transcript, or either game by playing it.
#include "gui/frame/documents.hpp"
#include "gui/frame/task.hpp"
#include "gui/mastermind/checked_game.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/mastermind/windows.hpp"
#include "gui/widgets/widgets.hpp"
#include "marking/grade.hpp"
#include "mastermind/checks/lab.hpp"
#include "mastermind/checks/transcript.hpp"
#include "roadster/checks/lab.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <imgui_internal.h>

namespace glassbox::gui {
namespace {

using namespace mastermind;
using checks::GameReport;

const marking::Lab& lab_at(std::size_t index) {
    return index == 0 ? checks::lab() : roadster::checks::lab();
}

/// What the user says of one transcript or program. The keys are the command line's.
struct Form {
    std::map<std::string_view, std::string> boxes;
    Generator rng = Generator::Glibc;
    std::optional<std::size_t> lab; ///< Empty until the user picks the game.

    [[nodiscard]] text::Pairs settings() const {
        text::Pairs pairs;
        for (const auto& [key, typed] : boxes)
            if (const std::string value(text::trim(text::decode(typed))); !value.empty())
                pairs.push_back({std::string(key), value});
        return pairs;
    }

    /// A box that has only just been drawn is no change.
    bool operator==(const Form& other) const {
        return rng == other.rng && lab == other.lab &&
               text::write_pairs(settings()) == text::write_pairs(other.settings());
    }
};

Expected<checks::Report> check_text(const std::string& bytes, const Form& form, Progress& progress) {
    const text::Pairs settings = form.settings();
    checks::Options options;
    Expected<void> read = text::store(options.declared, checks::parse_description(settings));
    if (const std::optional<std::string> secret = marking::value_of(settings, "secret"); secret && read)
        read = text::store(options.secret, checks::parse_secret(*secret));
    if (const std::optional<std::string> seed = marking::value_of(settings, "seed"); seed && read) {
        read = text::store(options.seed, text::parse_seed(*seed));
        options.rng = form.rng;
    }
    return read.and_then([&] { return checks::check_transcript(bytes, options, progress); });
}

struct GradedProgram {
    std::size_t lab = 0;
    marking::Grade grade;
};

/// The window has no way to ask for trust, so it grades in the sandbox or not at all.
Expected<GradedProgram> grade_program(const files::Path& path, const Form& form, Progress& progress) {
    return program::require_runner(program::Containment::Sandbox).and_then([&] {
        const program::Built built = program::build(path, program::Containment::Sandbox, progress);
        std::string words = path.filename().string();
        if (built)
            words +=
                text::joined((*built)->facts().literals, " ") + program::Session(**built, {}).last().text;
        const std::size_t lab = form.lab.value_or(
            text::mentions(text::lower(words), {"roadster", "starman", "tesla", "warmer"}) ? 1 : 0);
        return marking::make_assignment(lab_at(lab), form.settings())
            .transform([&](const marking::Assignment& assignment) {
                GradedProgram graded{lab, marking::grade(built, assignment, progress)};
                graded.grade.path = path.string();
                return graded;
            });
    });
}

/// The example as a game of one round, where Glassbox's pegs can show it.
std::optional<GameReport> example_of(const marking::Grade& grade) {
    if (grade.example.is_null()) return std::nullopt;
    const auto code_at = [&](const char* key) {
        return checks::Alphabet::of_digits(1, max_colours)
            .code_of(checks::symbols_in(grade.example.at(key).get<std::string>()));
    };
    const std::optional<Code> secret = code_at("secret");
    const std::optional<Code> guess = code_at("guess");
    if (!secret || !guess) return std::nullopt;
    const int colours = std::max<int>({Rules{}.colours, std::ranges::max(*secret), std::ranges::max(*guess)});
    return GameReport{.rules = {.pegs = secret->size(), .colours = colours},
                      .alphabet = checks::Alphabet::of_digits(1, colours),
                      .secret = checks::KnownSecret{*secret},
                      .rounds = {{.number = 1,
                                  .status = checks::RoundStatus::Wrong,
                                  .guess = guess,
                                  .printed = grade.example.at("marks").get<std::string>(),
                                  .right = checks::marks_of(checks::clue_for(*secret, *guess))}}};
}

void draw_checks(const marking::Grade& grade, Requests& requests) {
    const std::array colours{palette().good, palette().warm, palette().danger,
                             palette().muted}; // As in `Outcome`.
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
                requests.ask([command = marking::command_for(*check.proof, grade.path)](AppState& bench) {
                    bench.platform.set_clipboard(command);
                    bench.notices.inform("Copied the command");
                });
            ImGui::TreePop();
        }
}

class CheckerWindow final : public Window {
    void draw(const AppState& bench, Requests& requests) override {
        if (main_button("Paste transcript"))
            requests.ask([](AppState& target) {
                with_clipboard(target, [](AppState& reader, const std::string& pasted) {
                    reader.desk.give_to_reader({"the clipboard", pasted});
                });
            });
        if (next_button("Open file…"))
            requests.ask([](AppState& target) { target.desk.want_dialog(Dialog::Open); });
        const std::shared_ptr<const GivenText>& given = bench.desk.given_text();
        // What was said of one transcript is not true of the next.
        if (given != given_ && std::exchange(given_, given)) {
            form_ = {};
            // A box that is being typed in keeps its own copy, and would write that back.
            ImGui::ClearActiveID();
            ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
        }
        if (!given || !given->program) draw_secret();
        if (given && subject_.changed({given, form_})) start();

        if (!given) {
            paragraph("Play your own Mastermind program in a terminal. Then paste what it printed here, or "
                      "drop the file on the window. On Linux, drop the source of either game to have it "
                      "played and graded.");
        } else {
            // It stays in one place while the report below it is made again.
            draw_form();
            if (const checks::Report* report = report_.poll_and_show(requests))
                draw_report(*report, given->source, requests);
            if (const GradedProgram* graded = grade_.poll_and_show(requests)) draw_grade(*graded, requests);
        }
        if (lab_ == 0) draw_pairs(given == nullptr, requests);
    }

    void box(std::string_view key, const char* hint, std::string_view help, float column = 0) {
        caption(text::capitalised(key), em(6), column);
        text_box(("##" + std::string(key)).c_str(), form_.boxes[key], hint);
        tooltip(help);
    }

    void draw_secret() {
        box("secret", "if known", "The first game's secret. Without it, the winning guess is used.");
        flow(em(15));
        box("seed", "of srand", "In place of the secret.");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(5.5F));
        choose("##rng", generator_names, form_.rng);
        tooltip("Whose rand() the program used: glibc on Linux, msvc on Windows.");
    }

    void draw_form() {
        const marking::Lab& lab = lab_at(lab_);
        if (given_->program && segments(std::array{lab_at(0).game->title, lab_at(1).game->title}, lab_))
            form_ = {.lab = lab_};
        if (!ImGui::CollapsingHeader("Read it another way")) return;
        int boxes = 0;
        const auto add = [&](std::string_view key, std::string_view help) {
            if (boxes++ > 0) flow(em(11));
            box(key, "", help, em(5));
        };
        for (const Flag& key : lab.format)
            if (given_->program || text::is_one_of(key.name, {"alphabet", "exact", "misplaced", "total"}))
                add(key.name, key.help);
        for (const std::string_view rule : lab.rules)
            if (given_->program || rule == "pegs")
                add(rule, text::capitalised(lab.game->setting(rule)->help));
    }

    void start() {
        game_ = 0;
        lab_ = form_.lab.value_or(given_->program ? lab_ : 0);
        round_.reset();
        report_.clear();
        grade_.clear();
        if (given_->program)
            grade_.start([path = *given_->program, form = form_](Progress& progress) {
                return grade_program(path, form, progress);
            });
        else
            report_.start([given = given_, form = form_](Progress& progress) {
                return check_text(given->bytes, form, progress);
            });
    }

    void draw_report(const checks::Report& report, const std::string& source, Requests& requests) {
        section(text::format("{} checked", text::counted(std::ssize(report.games), "game")).c_str());
        note("From " + source);
        if (report.games.size() > 1) draw_games(report);
        const GameReport& game = report.games.at(game_);
        heading(text::format("Verdict: {}", to_string(game.verdict)), 1.15F, colour_of(game.verdict));
        note(text::format("Read as {}.", describe_reading(report, game)));
        draw_checked_game(game, game.secret ? describe_source(*game.secret, game.rules) : "", round_,
                          requests);
    }

    void draw_grade(const GradedProgram& graded, Requests& requests) {
        lab_ = graded.lab;
        section("Program graded");
        note("From " + given_->source);
        heading("Verdict: " + headline(graded.grade), 1.15F, colour_of(graded.grade.verdict()));
        if (const std::optional<GameReport> example = example_of(graded.grade))
            draw_checked_game(*example, "the simplest wrong clue", round_, requests);
        else if (!graded.grade.explanation.empty())
            mono(graded.grade.explanation);
        draw_checks(graded.grade, requests);
    }

    void draw_games(const checks::Report& report) {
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
            pairs_.start([repeats = never_repeats_ ? checks::Repeats::NotInSecret : checks::Repeats::Allowed](
                             Progress& progress) { return checks::telling_pairs(repeats, progress); });
        pairs_.poll(requests);
        if (pairs_.value() == nullptr) return;
        note("Each known bug gets at least one of these wrong.");
        if (!begin_table("pairs",
                         {{"Secret"}, {"Guess"}, {"Right clue"}, {"What a bug prints instead", "", true}}))
            return;
        for (const checks::TellingPair& pair : *pairs_.value()) {
            ImGui::TableNextRow();
            cell(spaced(pair.secret));
            cell(spaced(pair.guess));
            cell(checks::spell(pair.right), palette().good);
            ImGui::TableNextColumn();
            for (const checks::Symptom& symptom : pair.symptoms)
                note(text::format("{}:  {}", checks::spell(symptom.printed), symptom.bug->name));
        }
        ImGui::EndTable();
    }

    std::shared_ptr<const GivenText> given_;
    Form form_;
    std::size_t lab_ = 0; ///< The one on show.
    Watcher<std::pair<std::shared_ptr<const GivenText>, Form>> subject_;
    Task<checks::Report> report_;
    Task<GradedProgram> grade_;
    int game_ = 0;
    std::optional<int> round_;
    bool never_repeats_ = false;
    Task<std::vector<checks::TellingPair>> pairs_;
};

} // namespace

std::unique_ptr<Window> make_checker_window() {
    return std::make_unique<CheckerWindow>();
}

} // namespace glassbox::gui
