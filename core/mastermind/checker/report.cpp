#include "mastermind/checker/report.hpp"

#include "mastermind/notation.hpp"
#include "support/text/format.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

/// A few words for a fault; empty for any other finding.
std::string headline(FindingKind kind, const GameReport& game) {
    switch (kind) {
    case FindingKind::WrongClues: return "wrong clue in " + name_rounds(wrong_rounds(game));
    case FindingKind::Contradiction: return "no code fits " + name_rounds(wrong_rounds(game));
    case FindingKind::Diagnosis:
        if (game.bugs.size() == 1) return text::format("likely bug: {}", game.bugs.front()->name);
        return game.bugs.empty() ? "" : text::format("{} known bugs would explain it", game.bugs.size());
    case FindingKind::UnnoticedWin: return "a win is not noticed";
    case FindingKind::FalseWin: return "a win is announced for a wrong guess";
    case FindingKind::WrongStepCount: return "wrong step count";
    case FindingKind::Fix:
    case FindingKind::Note: return "";
    }
    std::unreachable();
}

} // namespace

std::string_view to_string(Verdict verdict) {
    switch (verdict) {
    case Verdict::Ok: return "ok";
    case Verdict::Incomplete: return "incomplete";
    case Verdict::Wrong: return "wrong";
    }
    std::unreachable();
}

std::string describe_source(const KnownSecret& secret, const Rules& rules) {
    const std::string_view generator = to_string(rules.rng);
    switch (secret.source) {
    case SecretSource::Given: return "as given";
    case SecretSource::GivenSeed: return text::format("from seed {} with {}", *secret.seed, generator);
    case SecretSource::Printed: return "as the program printed it";
    case SecretSource::WinningGuess: return "from the winning guess";
    case SecretSource::PrintedSeed:
        return text::format("from the printed seed {} with {}", *secret.seed, generator);
    }
    std::unreachable();
}

Verdict verdict_of(const Report& report) {
    Verdict worst = Verdict::Ok;
    for (const GameReport& game : report.games) worst = std::max(worst, game.verdict);
    return worst;
}

std::vector<int> wrong_rounds(const GameReport& game) {
    std::vector<int> numbers;
    for (const RoundReport& round : game.rounds)
        if (round.is_at_fault()) numbers.push_back(round.number);
    return numbers;
}

std::string name_rounds(std::span<const int> numbers) {
    constexpr std::size_t longest = 12;
    std::vector<std::string> items;
    for (const int number : numbers.first(std::min(numbers.size(), longest)))
        items.push_back(std::to_string(number));
    if (numbers.size() > longest) items.push_back(text::format("{} more", numbers.size() - longest));
    const std::vector<std::string_view> words(items.begin(), items.end());
    return (numbers.size() == 1 ? "round " : "rounds ") + text::list_of(words, "and");
}

std::string summary(const GameReport& game) {
    std::string faults;
    for (const Finding& finding : game.findings)
        if (const std::string fault = headline(finding.kind, game); !fault.empty())
            faults += (faults.empty() ? "" : "; ") + fault;
    if (!faults.empty()) return faults;
    if (!game.secret) return "the secret is not known";
    if (game.verdict == Verdict::Incomplete) return "some rounds cannot be checked";
    const std::ptrdiff_t right = std::ranges::count(game.rounds, RoundStatus::Right, &RoundReport::status);
    return text::counted(right, "clue") + " checked";
}

std::vector<Code> playable_guesses(const GameReport& game) {
    std::vector<Code> guesses;
    for (const RoundReport& round : game.rounds) {
        if (!round.guess) continue;
        guesses.push_back(*round.guess);
        if (game.secret && round.guess == game.secret->code) break;
    }
    return guesses;
}

} // namespace glassbox::mastermind::checker
