#include "mastermind/checker/checker.hpp"

#include "mastermind/checker/echoes.hpp"
#include "mastermind/checker/judge.hpp"
#include "mastermind/checker/setting.hpp"
#include "support/files/files.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

/// Each is enough for a long game under the largest rules, which have 531441 codes.
Budgets budgets_for_a_transcript(const Progress& progress) {
    return {.verdicts = Budget(8'000'000, progress),
            .contradictions = Budget(10'000'000, progress),
            .diagnoses = Budget(16'000'000, progress)};
}

/// A game that is won at once shows only that a guess equals itself.
void doubt_a_lone_win(Report& report) {
    const auto is_lone_win = [](const GameReport& game) {
        return game.verdict == Verdict::Ok && game.rounds.size() == 1 &&
               game.secret->source == SecretSource::WinningGuess;
    };
    if (!std::ranges::all_of(report.games, is_lone_win)) return;
    for (GameReport& game : report.games) {
        game.verdict = Verdict::Incomplete;
        game.findings.push_back({FindingKind::Note,
                                 "Only the winning guess is shown, which tests no scoring. "
                                 "Play some wrong guesses first, with repeated digits."});
    }
}

} // namespace

Expected<Symbols> parse_secret(std::string_view typed) {
    Symbols symbols = symbols_in(typed);
    if (std::ssize(symbols) >= min_pegs && std::ssize(symbols) <= max_pegs) return symbols;
    return refuse(text::format("a secret has {} to {} digits, letters or words, unlike {}", min_pegs,
                               max_pegs, text::quote(typed)));
}

Expected<Report> check_transcript(std::string_view bytes, const Options& options, Progress& progress) {
    if (bytes.size() > files::max_text_bytes)
        return refuse(text::format("the transcript is larger than the limit of {} MiB",
                                   files::max_text_bytes / files::mebibyte));
    std::vector<PrintedGame> games = read_transcript(bytes, progress);
    // Programs differ in how they go on to a second game: it may or may not call srand again.
    const Options later_options{.pegs = options.pegs, .alphabet = options.alphabet};
    for (PrintedGame& game : games)
        if (const Expected<void> set =
                work_out_setting(game, &game == games.data() ? options : later_options);
            !set || progress.cancelled())
            return refuse(set ? "the check was cancelled" : set.error().message);
    read_replies(games, progress);
    const ClueReader clues(games, infer_reading(games, options.clues, progress));
    if (progress.cancelled()) return refuse("the check was cancelled");
    if (games.empty())
        return refuse(
            "no rounds found: expected lines such as 'Enter Guess: 1 2 3 4', each followed by its clue. "
            "Input that comes from a pipe or a file is not echoed, so type the guesses and copy the "
            "terminal's text");
    if (const ClueNames& names = options.clues;
        !clues.reading() && !names.exact.empty() && !names.second.empty())
        return refuse(text::format("no two marks or numbers in the clues go by the names {} and {}",
                                   text::quote(names.exact), text::quote(names.second)));

    Budgets budgets = budgets_for_a_transcript(progress);
    Report report{.reading = clues.reading() ? clues.reading()->describe() : ""};
    for (const PrintedGame& game : games) {
        report.games.push_back(judge(game, clues, budgets));
        if (progress.cancelled()) return refuse("the check was cancelled");
        progress.report(static_cast<double>(report.games.size()) / static_cast<double>(games.size()));
    }
    doubt_a_lone_win(report);
    return report;
}

} // namespace glassbox::mastermind::checker
