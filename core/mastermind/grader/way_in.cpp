#include "mastermind/grader/way_in.hpp"

#include "grading/questions.hpp"
#include "mastermind/checker/cues.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

using grading::Finding;
using grading::Outcome;

constexpr int most_effort = 1200;
constexpr int most_hangs = 6;

/// Different draws from the middle of the range give a secret that almost any program allows.
grading::Luck plain_luck(const Manner& manner, Seed seed) {
    grading::Luck luck{.seed = seed, .choices = manner.alphabet.size()};
    for (int draw = manner.pegs; draw > 0; --draw) luck.draws.push_back(draw % luck.choices);
    std::ranges::rotate(luck.draws, luck.draws.begin() + seed % manner.pegs);
    return luck;
}

/// Where the same guesses win again, the last must win by itself. Or else the first answered a question.
bool needs_a_run_up(Breaker& breaker, const Attempt& won) {
    std::vector<Code> guesses;
    guesses.reserve(won.game.rounds.size());
    for (const PrintedRound& round : won.game.rounds) guesses.push_back(*round.guess);
    if (breaker.play(won.luck, {{guesses.back()}}).game.rounds.size() <= 1) return false;
    const Attempt again = breaker.play(won.luck, guesses);
    return again.secret() == won.secret() && again.game.rounds.size() == guesses.size();
}

/// A win alone proves little: a program with three pegs may ignore a fourth, or quit on a guess it dislikes.
bool is_sound(Breaker& breaker, const Attempt& won) {
    if (won.ending == Ending::Won && needs_a_run_up(breaker, won)) return false;
    const std::optional<Attempt> false_win = breaker.find_false_win(won.luck, *won.secret());
    if (false_win)
        return breaker.manner().pegs_are_stated &&
               false_win->game.rounds.back().sequel == checker::Sequel::Win;
    for (Seed seed = 1; seed <= 4; ++seed)
        if (breaker.play(plain_luck(breaker.manner(), seed)).is_confirmed && breaker.exact_counter())
            return true;
    return won.ending == Ending::Won && won.game.rounds.back().sequel == checker::Sequel::Win &&
           breaker.play(won.luck, {{*won.secret()}}).game.rounds.size() == 1;
}

/// The secret that the draws should give is worth a guess, since it needs no clue to be right.
Attempt try_to_win(Breaker& breaker, Seed seed) {
    const grading::Luck luck = plain_luck(breaker.manner(), seed);
    Attempt attempt = breaker.play(luck);
    if (attempt.ending != Ending::NoCodeFits) return attempt;
    return breaker.play(luck, {{foreseen_secret(breaker.manner(), luck)}});
}

/// What a program says to nonsense often names its symbols.
std::string scout(Sitting& sitting) {
    if (!alphabets_in(sitting.opening()).empty()) return sitting.opening();
    sitting.type("9 9 9 9");
    const bool is_refusal = checker::cues::refuses(text::lower(sitting.last().text));
    return sitting.opening() + '\n' + (is_refusal && !sitting.last().is_faulty() ? sitting.last().text : "");
}

Finding explain(std::span<const Attempt> failures, const Manner& likeliest, std::string_view question) {
    const auto progress_of = [](const Attempt& attempt) { return ongoing_rounds({&attempt.game, 1}).size(); };
    const auto faults = [](const Attempt& attempt) { return attempt.ending == Ending::Faulty; };
    const auto faulty = std::ranges::find_if(failures, faults);
    // No guess, however badly typed, excuses a name that does not exist.
    for (const Attempt& attempt : failures)
        if (attempt.fault.contains("NameError") && !attempt.game.rounds.empty())
            return {Outcome::Fail, describe_fault(attempt)};
    if (faulty != failures.end()) {
        const auto is_alike = [&](const Attempt& attempt) { return attempt.fault == faulty->fault; };
        const bool was_understood = faulty == failures.begin() && likeliest.alphabet_is_stated &&
                                    likeliest.pegs_are_stated && progress_of(*faulty) > 0;
        if (was_understood || (likeliest.alphabet_is_stated && std::ranges::all_of(failures, is_alike)))
            return {Outcome::Fail, describe_fault(*faulty)};
    }
    return {Outcome::Unknown,
            text::format("No game could be won at the prompt {}. {}If the program is right, describe it with "
                         "--answers, --alphabet and --pegs.",
                         text::quote(question),
                         faulty != failures.end() ? describe_fault(*faulty) + ' ' : "")};
}

/// Manners that need not be tried, because of what others have shown.
class DeadEnds {
public:
    [[nodiscard]] bool contains(const Manner& manner) const {
        return ignored_.contains(first_guess_of(manner)) || repeated_.contains(spacing_of(manner));
    }

    void learn(const Manner& manner, const PrintedGame& game) {
        if (counters_in(ongoing_rounds({&game, 1})).empty()) {
            ignored_.insert(first_guess_of(manner));
            return;
        }
        std::string dialogue = text::format("{}{}", manner.answers.size(), manner.alphabet.describe());
        for (const PrintedRound& round : game.rounds)
            dialogue += checker::joined(round.typed, "") + checker::joined(round.answer, "\n");
        if (!dialogues_.insert(dialogue).second) repeated_.insert(spacing_of(manner));
    }

private:
    using Key = std::pair<std::vector<std::string>, std::string>;

    static Key first_guess_of(const Manner& manner) {
        const Rules rules{.pegs = manner.pegs, .colours = manner.alphabet.size()};
        return {manner.answers, manner.typed(fitting_code({}, {}, rules, {}).value_or(Code{}))};
    }

    static Key spacing_of(const Manner& manner) {
        return {manner.answers, std::to_string(manner.pegs) + manner.separator};
    }

    std::set<Key> ignored_;  ///< First guesses that got no clue.
    std::set<Key> repeated_; ///< Separators that did just what another had done.
    std::set<std::string> dialogues_;
};

std::expected<Breaker, Finding> try_manners(grading::Program& program, std::span<const Manner> manners,
                                            std::string_view question) {
    std::vector<Attempt> failures;
    DeadEnds dead_ends;
    std::optional<Breaker> without_a_win;
    int effort = 0;
    int hangs = 0;
    for (const Manner& manner : manners) {
        if (effort > most_effort || hangs > most_hangs || program.is_spent()) break;
        if (dead_ends.contains(manner)) continue;

        Breaker breaker(program, manner);
        Attempt attempt = try_to_win(breaker, 0);
        dead_ends.learn(manner, attempt.game);
        // The likeliest manners get more games, since a bug can spoil any one of them.
        const Seed games = manner.alphabet == manners.front().alphabet && !dead_ends.contains(manner) ? 3 : 1;
        for (Seed seed = 1; seed < games && attempt.ending == Ending::NoCodeFits; ++seed)
            attempt = try_to_win(breaker, seed);
        if (attempt.ending == Ending::Won && is_sound(breaker, attempt)) return breaker;
        // A full count with no win is what a longer code gives too, so every other manner comes first.
        if (attempt.ending == Ending::Unnoticed && !without_a_win && manner.pegs_are_stated &&
            manner.alphabet_is_stated && is_sound(breaker, attempt))
            without_a_win = breaker;

        effort += breaker.effort();
        hangs += attempt.fault.starts_with("ran on") ? 1 : 0;
        failures.push_back(std::move(attempt));
    }
    if (without_a_win) return *without_a_win;
    return std::unexpected(explain(failures, manners.front(), question));
}

} // namespace

std::string describe_fault(const Attempt& attempt) {
    const std::vector<PrintedRound>& rounds = attempt.game.rounds;
    if (rounds.empty()) return text::sentence("before the first guess, the program " + attempt.fault);
    return text::sentence(text::format("after the guess {} in round {}, the program {}",
                                       attempt.game.alphabet.spell(*rounds.back().guess), rounds.size(),
                                       attempt.fault));
}

std::expected<Breaker, Finding> find_way_in(grading::Program& program, const Description& description) {
    std::string screen;
    std::string question;
    {
        Sitting first(program, {.answers = description.answers}, {});
        const bool was_asked = first.opening() != first.last().text; // Then an answer may be to blame.
        if (!first.last().is_waiting())
            return std::unexpected(
                Finding{was_asked || program.is_spent() ? Outcome::Unknown : Outcome::Fail,
                        describe_fault({.fault = first.last().is_faulty() ? first.last().fault : "ended"}) +
                            (was_asked ? " Give the answers to its questions with --answers." : "")});
        question = grading::question_on(first.last().text);
        screen = scout(first);
    }

    return try_manners(program, manners_for(screen, description), question);
}

} // namespace glassbox::mastermind::grader
