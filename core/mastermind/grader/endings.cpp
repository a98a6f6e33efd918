// How a program ends a game: on a win, on nonsense and at the end of its input.
#include "mastermind/checker/cues.hpp"
#include "mastermind/grader/checks.hpp"
#include "support/text/format.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

using checker::Sequel;

std::vector<const Attempt*> first_wins(const Attempts& attempts, const Alphabet& alphabet) {
    constexpr std::size_t enough = 3;
    std::vector<const Attempt*> wins;
    for (const Attempt& attempt : attempts)
        if (wins.size() < enough && attempt.ending == Ending::Won && attempt.is_confirmed &&
            attempt.game.alphabet == alphabet)
            wins.push_back(&attempt);
    return wins;
}

/// Whether the secret wins a second time in the same game.
bool plays_on(Breaker& breaker, const Attempt& won) {
    Sitting sitting = breaker.sit(won.luck);
    if (sitting.guess(*won.secret()).sequel != Sequel::Win || sitting.has_left_the_game()) return false;
    // A program that starts its next game unasked may deal the same secret again.
    if (text::mentions(text::lower(sitting.last().text), {"new ", "next ", "welcome", "mastermind"}))
        return false;
    return sitting.guess(*won.secret()).sequel == Sequel::Win;
}

/// The numbers in a winning round's answer.
std::set<int> numbers_in(const PrintedRound& round) {
    std::set<int> numbers;
    for (const std::string& line : round.answer)
        for (const std::string_view word : text::words_of(line))
            if (const std::optional<int> number = text::number_in(word)) numbers.insert(*number);
    return numbers;
}

std::optional<int> steps_claimed(const PrintedRound& round) {
    for (const std::string& line : round.answer)
        if (const std::optional<int> steps = checker::cues::steps_in(text::lower(line))) return steps;
    return std::nullopt;
}

} // namespace

std::optional<Finding> find_false_win(Breaker& breaker, const Attempts& attempts) {
    const Alphabet& alphabet = breaker.manner().alphabet;
    for (const Attempt* const won : first_wins(attempts, alphabet)) {
        const std::optional<Attempt> miss = breaker.find_false_win(won->luck, *won->secret());
        if (miss && miss->game.rounds.back().sequel == Sequel::Win)
            return Finding{Outcome::Fail,
                           text::format("Both {} and {} win the same game. A guess wins only when every "
                                        "digit is in the right place.",
                                        alphabet.spell(*won->secret()), alphabet.spell(*miss->secret()))};
    }
    return std::nullopt;
}

Finding try_winning(Breaker& breaker, const Attempts& attempts) {
    const auto wins = std::ranges::count(attempts, Ending::Won, &Attempt::ending);
    const auto unnoticed = std::ranges::find(attempts, Ending::Unnoticed, &Attempt::ending);
    constexpr int beyond_doubt = 5;
    if (std::ranges::count(attempts, Ending::Unnoticed, &Attempt::ending) >=
        std::max<std::ptrdiff_t>(beyond_doubt, wins / 10))
        return {Outcome::Fail,
                text::format("The guess {} got a full clue, but the game went on. Test for {} exact matches "
                             "after every guess, and leave the loop.",
                             unnoticed->game.alphabet.spell(*unnoticed->secret()), breaker.manner().pegs)};

    const std::vector<const Attempt*> won = first_wins(attempts, breaker.manner().alphabet);
    if (won.empty()) return {Outcome::Unknown, "No game was seen to end in a win."};
    if (plays_on(breaker, *won.front()))
        return {Outcome::Fail,
                "The win is announced, but the same game goes on. Leave the loop after a win."};
    return {Outcome::Pass, text::format("The secret ended each of {}, and near misses did not.",
                                        text::counted(wins, "game"))};
}

Finding judge_steps(const Attempts& attempts) {
    std::set<int> lengths;
    std::set<std::optional<int>> errors;
    bool is_always_shown = true;
    std::string example;
    for (const Attempt& attempt : attempts) {
        const auto length = static_cast<int>(attempt.game.rounds.size());
        // A program may or may not count a guess that it refused.
        if (attempt.ending != Ending::Won || std::ssize(ongoing_rounds({&attempt.game, 1})) != length - 1)
            continue;
        const std::optional<int> claimed = steps_claimed(attempt.game.rounds.back());
        lengths.insert(length);
        errors.insert(claimed.transform([&](int steps) { return steps - length; }));
        is_always_shown = is_always_shown && numbers_in(attempt.game.rounds.back()).contains(length);
        if (claimed && example.empty())
            example = text::format("A win with guess number {} was counted as {}.", length,
                                   text::counted(*claimed, "step"));
    }
    if (lengths.size() < 2) return {Outcome::Unknown, "Too few games were won to judge the count."};
    if (errors.size() == 1 && errors.begin()->value_or(0) != 0)
        return {Outcome::Fail, example + " Add one for each guess, the winning one too."};
    if (is_always_shown)
        return {Outcome::Pass, text::format("The count was right in games of {} to {} steps.",
                                            *lengths.begin(), *lengths.rbegin())};
    return {
        Outcome::Warn,
        "The number of steps was not seen after each win. End with a line such as 'You win in 5 steps!'."};
}

Finding try_bad_input(Breaker& breaker) {
    const Manner& manner = breaker.manner();
    const checker::Symbols nonsense(manner.pegs, manner.alphabet.code_of({{"x"}}) ? "7" : "x");
    const std::string shown = checker::joined(nonsense, manner.separator.empty() ? "" : " ");
    Sitting sitting = breaker.sit({});
    sitting.type(checker::joined(nonsense, manner.separator));
    if (sitting.last().is_waiting())
        return {Outcome::Pass, text::format("After '{}', it asks again.", shown)};
    return {Outcome::Warn,
            text::sentence(text::format("after '{}', the program {}", shown,
                                        sitting.last().is_faulty() ? sitting.last().fault : "ended")) +
                " Read a whole line, check it, and ask again if it is no guess."};
}

Finding try_end_of_input(Breaker& breaker) {
    Sitting sitting = breaker.sit({});
    sitting.end_input();
    if (!sitting.last().is_faulty()) return {Outcome::Pass, "It stops when its input ends."};
    return {Outcome::Warn, text::sentence("when its input ended, the program " + sitting.last().fault) +
                               " Stop when a read fails."};
}

} // namespace glassbox::mastermind::grader
