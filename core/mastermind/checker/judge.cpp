#include "mastermind/checker/judge.hpp"

#include "mastermind/checker/diagnosis.hpp"
#include "mastermind/checker/ending.hpp"
#include "support/text/format.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace glassbox::mastermind::checker {
namespace {

/// Why a round cannot be checked.
enum class Obstacle { NoEcho, BadGuess, LeftoverInput, UnreadableClue, NoClue };

using SkippedRounds = std::map<Obstacle, std::vector<int>>;

std::string_view describe(Obstacle obstacle) {
    switch (obstacle) {
    case Obstacle::NoEcho: return "the guess is not shown";
    case Obstacle::BadGuess: return "the guess is not a code under these rules";
    case Obstacle::LeftoverInput:
        return "an earlier guess had too many digits, which the program may have read as part of the next";
    case Obstacle::UnreadableClue: return "the clue cannot be read";
    case Obstacle::NoClue: return "no clue is shown";
    }
    std::unreachable();
}

void add_note(GameReport& report, std::string text) {
    report.findings.push_back({FindingKind::Note, std::move(text)});
}

std::optional<Obstacle> obstacle_to(const PrintedRound& round, PrintedClue::Kind clue,
                                    bool input_is_left_over) {
    if (!round.guess) return round.typed.empty() ? Obstacle::NoEcho : Obstacle::BadGuess;
    if (input_is_left_over) return Obstacle::LeftoverInput;
    if (clue == PrintedClue::Kind::Unreadable) return Obstacle::UnreadableClue;
    if (clue == PrintedClue::Kind::Missing) return Obstacle::NoClue;
    return std::nullopt;
}

SkippedRounds read_rounds(const PrintedGame& game, const ClueReader& clues, GameReport& report) {
    bool input_is_left_over = false;
    SkippedRounds skipped;
    for (const PrintedRound& printed : game.rounds) {
        const PrintedClue clue = clues.read(printed);
        if (clue.kind == PrintedClue::Kind::Refusal) continue;
        const int next = report.rounds.empty() ? printed.label.value_or(1) : report.rounds.back().number + 1;
        RoundReport round{.number = std::max(next, printed.label.value_or(0)),
                          .line = printed.line,
                          .sequel = printed.sequel};
        if (!input_is_left_over) round.guess = printed.guess;
        if (clue.kind == PrintedClue::Kind::Read) round.printed = clue.marks;

        if (const std::optional<Obstacle> obstacle = obstacle_to(printed, clue.kind, input_is_left_over)) {
            skipped[*obstacle].push_back(round.number);
        } else if (round.printed) {
            round.status = RoundStatus::Undecided;
        }
        if (round.printed && std::ssize(printed.typed) > report.rules.pegs) input_is_left_over = true;
        report.rounds.push_back(std::move(round));
    }
    return skipped;
}

/// A round that only repeats an earlier one adds nothing, and is left out.
std::vector<Evidence> evidence_of(const GameReport& report) {
    std::vector<Evidence> evidence;
    std::set<std::pair<Code, Marks>> seen;
    for (std::size_t at = 0; at < report.rounds.size(); ++at) {
        const RoundReport& round = report.rounds[at];
        if (round.status != RoundStatus::Skipped && seen.emplace(*round.guess, *round.printed).second)
            evidence.push_back({.guess = *round.guess, .printed = *round.printed, .round = at});
    }
    return evidence;
}

/// False when a clue is wrong.
bool compare_with_secret(GameReport& report) {
    for (RoundReport& round : report.rounds)
        if (round.guess) compare_with(report.secret->code, report.alphabet, round);
    const std::vector<int> wrong = wrong_rounds(report);
    if (wrong.empty()) return true;
    report.findings.push_back(
        {FindingKind::WrongClues, text::format("The clue is wrong in {}.", name_rounds(wrong))});
    return false;
}

std::string describe_contradiction(std::span<const int> numbers, bool is_smallest) {
    if (numbers.size() == 1)
        return text::format("No code can earn the clue of {}, whatever the secret is.", name_rounds(numbers));
    return text::format("No code fits {} together, so at least one of their clues is wrong.{}",
                        name_rounds(numbers),
                        is_smallest ? "" : " The search for a smaller such set reached its limit.");
}

/// False when no code fits.
bool look_for_a_secret(const PrintedGame& game, GameReport& report, std::span<const Evidence> evidence,
                       Budgets& budgets) {
    // Where the program names no range, one more colour stands for all that were never guessed.
    Rules rules = report.rules;
    if (!game.said.range) rules.colours = std::min(rules.colours + 1, max_symbols);
    FitResult result = find_fit(evidence, rules, budgets.verdicts);
    if (result.fit != Fit::NoCode) {
        add_note(
            report,
            text::format("The secret is not known, and {}. Play on to a win, or give the secret or the seed.",
                         result.fit == Fit::SomeCode ? "some code fits every clue that could be read"
                                                     : "the search for a code that fits reached its limit"));
        return true;
    }

    bool is_smallest = result.contradiction.size() == 1;
    if (!is_smallest) {
        std::vector<Evidence> smallest =
            smallest_contradiction(evidence, result.contradiction.size(), rules, budgets.contradictions);
        is_smallest = !smallest.empty();
        if (is_smallest) result.contradiction = std::move(smallest);
    }
    for (const Evidence& part : result.contradiction)
        report.rounds[part.round].status = RoundStatus::Contradicts;
    report.findings.push_back(
        {FindingKind::Contradiction, describe_contradiction(wrong_rounds(report), is_smallest)});
    return false;
}

/// A wrong seed, generator or secret makes a correct program look wrong, so say when that may be the case.
void question_the_secret(const PrintedRound* won, GameReport& report, std::span<const Evidence> evidence) {
    const SecretSource source = report.secret->source;
    if (source == SecretSource::Printed || source == SecretSource::WinningGuess) return;
    if (won != nullptr &&
        std::ranges::all_of(evidence, [&](const Evidence& round) { return fits(*won->guess, round); })) {
        add_note(report, text::format("Every clue is right for the winning guess, {}. The program may be "
                                      "correct: check the secret, or the seed and rng, that you gave.",
                                      report.alphabet.spell(*won->guess)));
    } else if (report.secret->seed && report.bugs.empty()) {
        add_note(report, "Check that the seed and rng are the program's own, and that it calls rand() for "
                         "nothing else before the secret.");
    }
}

} // namespace

GameReport judge(const PrintedGame& game, const ClueReader& clues, Budgets& budgets) {
    const Reading reading = clues.reading().value_or(Reading{});
    GameReport report{.rules = game.rules, .alphabet = game.alphabet, .secret = secret_of(game, reading)};
    const SkippedRounds skipped = read_rounds(game, clues, report);

    const std::vector<Evidence> evidence = evidence_of(report);
    bool clues_hold = true;
    if (report.secret || !evidence.empty())
        clues_hold =
            report.secret ? compare_with_secret(report) : look_for_a_secret(game, report, evidence, budgets);
    if (!clues_hold) diagnose(report, evidence, budgets.diagnoses);
    const std::vector<Finding> ending_faults = check_ending(game, report);
    report.findings.insert(report.findings.end(), ending_faults.begin(), ending_faults.end());

    const bool is_wrong = !clues_hold || !ending_faults.empty();
    if (is_wrong && report.secret) question_the_secret(winning_round(game, reading), report, evidence);
    for (const auto& [obstacle, numbers] : skipped)
        add_note(report, text::format("Not checked in {}: {}.", name_rounds(numbers), describe(obstacle)));
    if (!game.unread_lines.empty())
        add_note(report, text::format("Line {} may hold a guess, but not at the usual prompt.",
                                      game.unread_lines.front()));
    if (evidence.empty())
        add_note(report, "No clue could be read. Play on to a win or give the secret, or say which mark or "
                         "number is exact and which is misplaced.");

    const bool is_complete =
        report.secret && !evidence.empty() && skipped.empty() && game.unread_lines.empty();
    report.verdict = is_wrong ? Verdict::Wrong : is_complete ? Verdict::Ok : Verdict::Incomplete;
    return report;
}

} // namespace glassbox::mastermind::checker
