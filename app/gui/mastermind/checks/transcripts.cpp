#include "gui/mastermind/checks/transcripts.hpp"

#include "gui/mastermind/pegs.hpp"
#include "gui/model/sharing.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/task.hpp"
#include "mastermind/checks/lab.hpp"
#include "mastermind/game.hpp"
#include "mastermind/notation.hpp"
#include "mastermind/transcripts/report.hpp"
#include "mastermind/transcripts/transcript.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;
using checks::GameReport;

/// Draws a button that opens a game on the timeline, if Glassbox can play such a game.
void offer_timeline(const GameReport& game, Requests& requests) {
    std::optional<text::Pairs> record = checks::as_record(game);
    if (!record || !next_button("Open on the timeline")) return;
    record->push_back({"game", std::string(kind_of<Game>().name)});
    record->push_back({"assisted", "yes"});
    requests.ask([line = text::write_pairs(*record)](AppState& app) { watch_record(app, line); });
}

void draw_rounds(const GameReport& game, int& chosen) {
    constexpr std::array<std::string_view, 5> statuses{"right", "wrong", "contradicts", "undecided",
                                                       "skipped"}; // In the order of `RoundStatus`.
    const int count = static_cast<int>(game.rounds.size());
    if (!begin_table("rounds", {{"Round"}, {"Guess"}, {"Printed"}, {"Right clue"}, {"", "", true}},
                     table_height(std::min(count, 10))))
        return;
    visible_rows(count, [&](int index) {
        const checks::RoundReport& round = game.rounds[index];
        if (row_button(index, std::to_string(round.number), index == chosen)) chosen = index;
        cell(round.guess ? game.alphabet.spell(*round.guess) : "?");
        cell(round.printed ? checks::spell(*round.printed) : "?");
        cell(round.right ? checks::spell(*round.right) : "?");
        cell(statuses.at(std::to_underlying(round.status)),
             round.is_at_fault() ? palette().danger : palette().muted);
    });
    ImGui::EndTable();
}

/// Draws pegs if the program uses Glassbox's own digits, and otherwise explains in words.
void explain_round(const GameReport& game, const checks::RoundReport& round) {
    if (game.alphabet.is_plain()) return explain_clue(game.secret->code, *round.guess);
    const auto name_of = [&](Digit digit) { return game.alphabet.spell({digit}); };
    for (int place = 0; const Pairing& pairing : pair_digits(game.secret->code, *round.guess, name_of))
        paragraph(text::format("Place {}: {}", ++place, pairing.reason));
}

/// Draws the secret, the findings, the rounds, and the reasons for the clue of round `chosen`. That starts as
/// the first round that is at fault.
void draw_checked_game(const GameReport& game, std::string_view source_of_secret, std::optional<int>& chosen,
                       Requests& requests) {
    if (game.secret) {
        ImGui::AlignTextToFramePadding();
        label(text::format("The code is {} ({}).", game.alphabet.spell(game.secret->code), source_of_secret));
        offer_timeline(game, requests);
    }
    for (const checks::Remark& remark : game.remarks)
        paragraph(remark.text,
                  remark.kind == checks::RemarkKind::Diagnosis ? palette().warm : palette().text);
    if (game.rounds.empty()) return;

    if (!chosen)
        chosen = static_cast<int>(
            (std::ranges::find_if(game.rounds, &checks::RoundReport::is_at_fault) - game.rounds.begin()) %
            std::ssize(game.rounds));
    if (!ImGui::BeginTable("detail", game.secret && ImGui::GetContentRegionAvail().x > em(42) ? 2 : 1))
        return;
    ImGui::TableNextColumn();
    draw_rounds(game, *chosen);
    ImGui::TableNextColumn();
    if (const checks::RoundReport& round = game.rounds.at(*chosen); game.secret && round.right)
        explain_round(game, round);
    ImGui::EndTable();
}

Expected<checks::Report> check_text(const std::string& bytes, const text::Pairs& settings, Generator rng,
                                    Progress& progress) {

    checks::Options options;
    Expected<void> read = text::store(options.declared, checks::parse_description(settings));
    if (const std::optional<std::string> secret = text::value_of(settings, "secret"); secret && read)
        read = text::store(options.secret, checks::parse_secret(*secret));
    if (const std::optional<std::string> seed = text::value_of(settings, "seed"); seed && read) {
        read = text::store(options.seed, text::parse_seed(*seed));
        options.rng = rng;
    }
    return read.and_then([&] { return checks::check_transcript(bytes, options, progress); });
}

class MastermindChecker final : public TranscriptChecker {
    std::string_view introduction() const override {
        return "Drop your own program's source or folder here, or paste it, to play it, see its variables "
               "and have it graded. Or play your Mastermind in a terminal, and paste what it printed.";
    }

    bool uses(std::string_view key) const override {
        return text::is_one_of(key, {"alphabet", "exact", "misplaced", "total", "pegs"});
    }

    bool draw_fields(CheckerForm& form) override {
        form.draw_box("secret", "if known",
                      "The first game's secret. Without it, the winning guess is used.");
        flow(em(15));
        form.draw_box("seed", "of srand", "In place of the secret.");
        ImGui::SameLine();
        ImGui::SetNextItemWidth(em(5.5F));
        const bool changed = choose("##rng", generator_names, rng_);
        tooltip("Whose rand() the program used: glibc on Linux, msvc on Windows.");
        return changed;
    }

    void reset_fields() override { rng_ = Generator::Glibc; }

    void start(std::shared_ptr<const Transcript> transcript, text::Pairs settings) override {
        game_ = 0;
        round_.reset();
        report_.start([given = std::move(transcript), settings = std::move(settings), rng = rng_](
                          Progress& progress) { return check_text(given->text, settings, rng, progress); });
    }

    void draw_report(const std::string& source, Requests& requests) override {
        const checks::Report* report = report_.poll_and_show(requests);
        if (report == nullptr) return;
        section(text::format("{} checked", text::counted(std::ssize(report->games), "game")).c_str());
        note("From " + source);
        if (report->games.size() > 1) draw_games(*report);
        const GameReport& game = report->games.at(game_);
        heading(text::format("Verdict: {}", to_string(game.verdict)), 1.15F, colour_of(game.verdict));
        note(text::format("Read as {}.", describe_reading(*report, game)));
        draw_checked_game(game, game.secret ? describe_source(*game.secret, game.rules) : "", round_,
                          requests);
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

    void draw_test_cases(bool is_open_at_first, Frame& frame) override {
        if (!ImGui::CollapsingHeader("Pairs to try in your program",
                                     is_open_at_first ? ImGuiTreeNodeFlags_DefaultOpen : 0))
            return;
        const bool has_changed = ImGui::Checkbox("Its secrets never repeat a digit", &never_repeats_);
        if (has_changed || (!pairs_.finished() && !pairs_.running()))
            pairs_.start([repeats = never_repeats_ ? checks::Repeats::NotInSecret : checks::Repeats::Allowed](
                             Progress& progress) { return checks::telling_pairs(repeats, progress); });
        pairs_.poll(frame);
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

    Generator rng_ = Generator::Glibc;
    Task<checks::Report> report_;
    int game_ = 0;
    std::optional<int> round_;
    bool never_repeats_ = false;
    Task<std::vector<checks::TellingPair>> pairs_;
};

} // namespace

std::unique_ptr<TranscriptChecker> make_mastermind_checker() {
    return std::make_unique<MastermindChecker>();
}

} // namespace glassbox::gui
