#include "gui/mastermind/checked_game.hpp"

#include "gui/frame/documents.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/widgets/widgets.hpp"
#include "mastermind/checks/transcript.hpp"
#include "mastermind/game.hpp"
#include "mastermind/notation.hpp"

namespace glassbox::gui {
namespace {

using namespace mastermind;
using checks::GameReport;

/// A button that opens a game on the timeline, if Glassbox can play such a game.
void offer_timeline(const GameReport& game, Requests& requests) {
    std::optional<text::Pairs> record = checks::as_record(game);
    if (!record || !next_button("Open on the timeline")) return;
    record->push_back({"game", std::string(kind_of<Game>().name)});
    record->push_back({"assisted", "yes"});
    requests.ask([line = text::write_pairs(*record)](AppState& bench) { watch_record(bench, line); });
}

void draw_rounds(const GameReport& game, int& chosen) {
    constexpr std::array<std::string_view, 5> statuses{"right", "wrong", "contradicts", "undecided",
                                                       "skipped"}; // As in `RoundStatus`.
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

/// Glassbox's pegs show only its own digits.
void explain_round(const GameReport& game, const checks::RoundReport& round) {
    if (game.alphabet.is_plain()) return explain_clue(game.secret->code, *round.guess);
    const auto name_of = [&](Digit digit) { return game.alphabet.spell({digit}); };
    for (int place = 0; const Pairing& pairing : pair_digits(game.secret->code, *round.guess, name_of))
        paragraph(text::format("Place {}: {}", ++place, pairing.reason));
}

} // namespace

Colour colour_of(checks::Verdict verdict) {
    if (verdict == checks::Verdict::Incomplete) return palette().warm;
    return verdict == checks::Verdict::Ok ? palette().good : palette().danger;
}

void draw_checked_game(const GameReport& game, std::string_view source_of_secret, std::optional<int>& chosen,
                       Requests& requests) {
    if (game.secret) {
        ImGui::AlignTextToFramePadding();
        label(text::format("The code is {} ({}).", game.alphabet.spell(game.secret->code), source_of_secret));
        offer_timeline(game, requests);
    }
    for (const checks::Remark& finding : game.findings)
        paragraph(finding.text,
                  finding.kind == checks::RemarkKind::Diagnosis ? palette().warm : palette().text);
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

} // namespace glassbox::gui
