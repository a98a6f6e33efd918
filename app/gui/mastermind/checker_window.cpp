// Judges what a student's own Mastermind program printed.
#include "gui/frame/documents.hpp"
#include "gui/frame/task.hpp"
#include "gui/look/table.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/mastermind/windows.hpp"
#include "mastermind/checker/checker.hpp"
#include "mastermind/checker/telling_pairs.hpp"
#include "support/text/decode.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;
using checker::GameReport;

Colour colour_of(checker::Verdict verdict) {
    if (verdict == checker::Verdict::Incomplete) return palette().warm;
    return verdict == checker::Verdict::Ok ? palette().good : palette().danger;
}

/// A button that opens a game on the timeline, if Glassbox can play such a game.
void offer_timeline(const GameReport& game, Requests& requests) {
    std::optional<text::Pairs> record = checker::as_record(game);
    if (!record || !next_button("Open on the timeline")) return;
    record->push_back({"game", std::string(replay::kind_of<Game>().name)});
    record->push_back({"assisted", "yes"});
    requests.ask([line = text::write_pairs(*record)](Workbench& bench) { watch_record(bench, line); });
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
        draw_options();
        const std::shared_ptr<const GivenText>& transcript = bench.desk.given_text();
        if (transcript && subject_.changed({transcript, secret_, seed_, rng_})) check(transcript);

        if (!transcript) {
            paragraph("Play your own Mastermind program in a terminal. Then paste what it printed here, or "
                      "drop the file on the window.");
        } else if (const checker::Report* report = report_.poll_and_show(requests)) {
            section(text::format("{} checked", text::counted(std::ssize(report->games), "game")).c_str());
            note("From " + transcript->source);
            if (report->games.size() > 1) draw_games(*report);
            draw_game(report->games.at(game_), requests);
        }
        draw_pairs(transcript == nullptr, requests);
    }

    void draw_options() {
        flow(em(10));
        caption("Secret", em(6));
        text_box("##secret", secret_, "if known");
        tooltip("The first game's secret. Without it, the winning guess is used.");
        flow(em(16));
        caption("or seed", em(6.5F));
        text_box("##seed", seed_, "of srand");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(5.5F));
        choose("##rng", generator_names, rng_);
        tooltip("Whose rand() the program used: glibc on Linux, msvc on Windows.");
    }

    [[nodiscard]] Expected<checker::Options> read_options() const {
        checker::Options options;
        Expected<void> read;
        if (!text::trim(secret_).empty())
            read = text::store(options.secret, checker::parse_secret(text::decode(secret_)));
        if (read && !text::trim(seed_).empty()) {
            read = text::store(options.seed, text::parse_seed(text::decode(seed_)));
            options.rng = rng_;
        }
        return read.transform([&] { return options; });
    }

    void check(const std::shared_ptr<const GivenText>& transcript) {
        game_ = 0;
        round_.reset();
        report_.start([transcript, options = read_options()](Progress& progress) {
            return options.and_then([&](const checker::Options& valid) {
                return checker::check_transcript(transcript->bytes, valid, progress);
            });
        });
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

    void draw_game(const GameReport& game, Requests& requests) {
        heading(text::format("Verdict: {}", to_string(game.verdict)), 1.15F, colour_of(game.verdict));
        if (game.secret) {
            ImGui::AlignTextToFramePadding();
            label(text::format("The code is {} ({}).", game.alphabet.spell(game.secret->code),
                               describe_source(*game.secret, game.rules)));
            offer_timeline(game, requests);
        }
        for (const checker::Finding& finding : game.findings)
            paragraph(finding.text,
                      finding.kind == checker::FindingKind::Diagnosis ? palette().warm : palette().text);
        if (game.rounds.empty()) return;

        if (!round_)
            round_ = static_cast<int>((std::ranges::find_if(game.rounds, &checker::RoundReport::is_at_fault) -
                                       game.rounds.begin()) %
                                      std::ssize(game.rounds));
        if (!ImGui::BeginTable("detail", game.secret && ImGui::GetContentRegionAvail().x > em(42) ? 2 : 1))
            return;
        ImGui::TableNextColumn();
        draw_rounds(game);
        ImGui::TableNextColumn();
        if (const checker::RoundReport& round = game.rounds.at(*round_); game.secret && round.right)
            explain_clue(game.secret->code, *round.guess);
        ImGui::EndTable();
    }

    void draw_rounds(const GameReport& game) {
        constexpr std::array<std::string_view, 5> statuses{"right", "wrong", "contradicts", "undecided",
                                                           "skipped"}; // As in `RoundStatus`.
        const int count = static_cast<int>(game.rounds.size());
        if (!begin_table("rounds", {{"Round"}, {"Guess"}, {"Printed"}, {"Right clue"}, {"", "", true}},
                         table_height(std::min(count, 10))))
            return;
        visible_rows(count, [&](int index) {
            const checker::RoundReport& round = game.rounds[index];
            if (row_button(index, std::to_string(round.number), index == round_)) round_ = index;
            cell(round.guess ? game.alphabet.spell(*round.guess) : "?");
            cell(round.printed ? checker::spell(*round.printed) : "?");
            cell(round.right ? checker::spell(*round.right) : "?");
            cell(statuses.at(std::to_underlying(round.status)),
                 round.is_at_fault() ? palette().danger : palette().muted);
        });
        ImGui::EndTable();
    }

    void draw_pairs(bool is_open_at_first, Requests& requests) {
        if (!ImGui::CollapsingHeader("Pairs to try in your program",
                                     is_open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0))
            return;
        if (pairs_.value() == nullptr && !pairs_.running())
            pairs_.start([](Progress& progress) { return checker::telling_pairs(checker::Repeats::Allowed, progress); });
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

    Watcher<std::tuple<std::shared_ptr<const GivenText>, std::string, std::string, Generator>> subject_;
    std::string secret_;
    std::string seed_;
    Generator rng_ = Generator::Glibc;
    Task<checker::Report> report_;
    int game_ = 0;
    std::optional<int> round_; ///< The first that is at fault, until the user picks another.
    Task<std::vector<checker::TellingPair>> pairs_;
};

} // namespace

std::unique_ptr<Window> make_checker_window() {
    return std::make_unique<CheckerWindow>();
}

} // namespace glassbox::gui
