// Judging every clue of the games that were won.
#include "mastermind/checker/clues.hpp"
#include "mastermind/grader/checks.hpp"
#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

using checker::Marks;

struct Sample {
    Code secret;
    Code guess;
    Marks printed;

    [[nodiscard]] Marks right() const { return checker::marks_of(checker::clue_for(secret, guess)); }

    /// Fewer marks to follow, and then lower digits.
    [[nodiscard]] auto complexity() const {
        return std::tuple(printed.size() + right().size(), secret, guess);
    }
};

/// The games in the program's own alphabet, less their winning rounds, which often have no clue.
std::vector<PrintedGame> games_to_judge(const Attempts& attempts, const Alphabet& alphabet) {
    std::vector<PrintedGame> games;
    for (const Attempt& attempt : attempts) {
        if (!attempt.is_confirmed || attempt.game.alphabet != alphabet) continue;
        PrintedGame& game = games.emplace_back(attempt.game);
        std::erase_if(game.rounds,
                      [&](const PrintedRound& round) { return round.guess == attempt.secret(); });
    }
    return games;
}

std::vector<const checker::KnownBug*> bugs_behind(std::span<const Sample> samples) {
    const bool sorts_marks = std::ranges::all_of(
        samples, [](const Sample& sample) { return sample.printed == checker::in_order(sample.printed); });
    std::vector<const checker::KnownBug*> bugs;
    for (const checker::KnownBug& bug : checker::known_bugs())
        if (std::ranges::all_of(samples, [&](const Sample& sample) {
                return would_print(bug, sample.secret, sample.guess, sample.printed, sorts_marks);
            }))
            bugs.push_back(&bug);
    return bugs;
}

checker::GameReport as_game(const Sample& sample, const PrintedGame& like) {
    checker::RoundReport round{.number = 1, .guess = sample.guess, .printed = sample.printed};
    checker::compare_with(sample.secret, like.alphabet, round);
    return {.verdict = grading::Verdict::Wrong,
            .rules = like.rules,
            .alphabet = like.alphabet,
            .secret = checker::KnownSecret{sample.secret},
            .rounds = {std::move(round)}};
}

std::string name_the_cause(std::span<const checker::KnownBug* const> bugs) {
    if (bugs.empty()) return "No known bug explains every clue.";
    return text::format("Likely bug: {}. {}", bugs.front()->name, bugs.front()->fix);
}

} // namespace

Scoring judge_scoring(const Attempts& attempts, const Manner& manner, const checker::ClueNames& names) {
    const std::vector<PrintedGame> games = games_to_judge(attempts, manner.alphabet);
    const checker::ClueReader clues(games, checker::infer_reading(games, names, {}));
    if (!clues.reading())
        return {{Outcome::Unknown, "No reading of its clues as exact and misplaced counts is sure enough to "
                                   "judge by. Name them with --exact and --misplaced, and give any set-up "
                                   "answers with --answers."}};

    std::vector<Sample> samples;
    std::set<Code> secrets;
    std::size_t unread = 0;
    for (const PrintedGame& game : games)
        for (const PrintedRound& round : game.rounds) {
            const checker::PrintedClue clue = clues.read(round);
            unread += clue.kind == checker::PrintedClue::Kind::Unreadable ? 1 : 0;
            if (clue.kind != checker::PrintedClue::Kind::Read) continue;
            samples.push_back({game.secret->code, *round.guess, clue.marks});
            secrets.insert(game.secret->code);
        }
    std::vector<Sample> wrong = samples;
    std::erase_if(wrong, [](const Sample& sample) { return sample.printed == sample.right(); });

    Scoring scoring{.reading = clues.reading()->describe()};
    if (wrong.empty()) {
        constexpr std::size_t fewest = 50;
        const bool is_thorough = samples.size() >= fewest && unread * 20 <= samples.size();
        scoring.finding = {
            is_thorough ? Outcome::Pass : Outcome::Unknown,
            text::format("All {} clues were right, for {}.{}", samples.size(),
                         text::counted(std::ssize(secrets), "secret"),
                         unread > 0 ? text::format(" Another {} could not be read.", unread) : "")};
        return scoring;
    }
    const Sample simplest = std::ranges::min(wrong, {}, &Sample::complexity);
    scoring.bugs = bugs_behind(samples);
    scoring.example = as_game(simplest, games.front());
    scoring.finding = {
        Outcome::Fail,
        text::format("{} of {} clues were wrong. With the secret {}, the guess {} got {} instead of {}. {}",
                     wrong.size(), samples.size(), manner.alphabet.spell(simplest.secret),
                     manner.alphabet.spell(simplest.guess), checker::spell(simplest.printed),
                     checker::spell(simplest.right()), name_the_cause(scoring.bugs))};
    return scoring;
}

} // namespace glassbox::mastermind::grader
