#include "mastermind/transcripts/report.hpp"

#include "mastermind/notation.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace glassbox::mastermind::checks {
namespace {

/// A few words for a fault; empty for any other finding.
std::string headline(RemarkKind kind, const GameReport& game) {
    switch (kind) {
    case RemarkKind::WrongClues: return "wrong clue in " + name_rounds(wrong_rounds(game));
    case RemarkKind::Contradiction: return "no code fits " + name_rounds(wrong_rounds(game));
    case RemarkKind::Diagnosis:
        if (game.bugs.size() == 1) return text::format("likely bug: {}", game.bugs.front()->name);
        return game.bugs.empty() ? "" : text::format("{} known bugs would explain it", game.bugs.size());
    case RemarkKind::UnnoticedWin: return "a win is not noticed";
    case RemarkKind::FalseWin: return "a win is announced for a wrong guess";
    case RemarkKind::WrongStepCount: return "wrong step count";
    case RemarkKind::Fix:
    case RemarkKind::Note: return "";
    }
    std::unreachable();
}

} // namespace

std::string describe_reading(const Report& report, const GameReport& game) {
    return text::format("{} {}; {}", game.rules.pegs, game.alphabet.describe(),
                        report.reading.empty() ? "no clue could be read" : report.reading);
}

int count_bugs_ruled_out(const GameReport& game) {
    return static_cast<int>(std::ranges::count_if(known_bugs(), [&](const KnownBug& bug) {
        return std::ranges::any_of(game.rounds, [&](const RoundReport& round) {
            return round.status == RoundStatus::Right &&
                   !would_print(bug, {game.secret->code, *round.guess, *round.printed},
                                bug.order != MarkOrder::ByPosition);
        });
    }));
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
    for (const Remark& remark : game.remarks)
        if (const std::string fault = headline(remark.kind, game); !fault.empty())
            faults += (faults.empty() ? "" : "; ") + fault;
    if (!faults.empty()) return faults;
    if (std::ranges::all_of(game.rounds,
                            [](const RoundReport& round) { return round.status == RoundStatus::Skipped; }))
        return "no clue could be read";
    if (!game.secret) return "the secret is not known";
    const std::ptrdiff_t right = std::ranges::count(game.rounds, RoundStatus::Right, &RoundReport::status);
    if (game.verdict == Verdict::Incomplete)
        return game.rounds.size() == 1 && right == 1 ? "one winning guess proves nothing"
                                                     : "some rounds cannot be checked";
    return text::format("{} checked, which rule{} out {} of {} known bugs", text::counted(right, "clue"),
                        right == 1 ? "s" : "", count_bugs_ruled_out(game), known_bugs().size());
}

std::optional<text::Pairs> as_record(const GameReport& game) {
    Rules rules = game.rules;
    rules.colours = std::clamp(rules.colours, min_colours, max_colours);
    if (!game.secret || !validate(game.secret->code, rules)) return std::nullopt;
    std::string moves;
    for (const RoundReport& round : game.rounds) {
        if (round.guess && validate(*round.guess, rules)) moves += to_string(*round.guess) + ',';
        if (round.guess == game.secret->code) break;
    }
    text::Pairs pairs = write_rules(rules);
    pairs.push_back(game.secret->seed ? text::Pair{"seed", std::to_string(*game.secret->seed)}
                                      : text::Pair{"secret", to_string(game.secret->code)});
    pairs.push_back({"moves", moves});
    return pairs;
}

} // namespace glassbox::mastermind::checks
