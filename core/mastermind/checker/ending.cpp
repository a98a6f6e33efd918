#include "mastermind/checker/ending.hpp"

#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

std::optional<Finding> unnoticed_win(const PrintedGame& /*game*/, const GameReport& read) {
    for (const RoundReport& round : read.rounds) {
        const bool ends =
            round.sequel == Sequel::Nothing || (round.sequel == Sequel::Win && &round == &read.rounds.back());
        if (!read.secret || round.guess != read.secret->code || ends ||
            (!round.printed && round.sequel != Sequel::Win))
            continue;
        return Finding{
            FindingKind::UnnoticedWin,
            text::format("The guess of round {} is the secret, but the game went on or was lost. Test "
                         "for {} exact matches after every guess, the last allowed one too, and leave "
                         "the loop.",
                         round.number, read.rules.pegs)};
    }
    return std::nullopt;
}

std::optional<Finding> false_win(const PrintedGame& game, const GameReport& read) {
    if (!read.secret || read.rounds.empty()) return std::nullopt;
    const RoundReport& last = read.rounds.back();
    if (last.sequel != Sequel::Win || !last.guess || last.guess == read.secret->code ||
        game.said.steps > last.number + 1)
        return std::nullopt;
    return Finding{FindingKind::FalseWin,
                   text::format("The program announces a win for {} in round {}, but the secret is {}. A "
                                "guess wins only when every digit is in the right place.",
                                read.alphabet.spell(*last.guess), last.number,
                                read.alphabet.spell(read.secret->code))};
}

std::optional<Finding> wrong_step_count(const PrintedGame& game, const GameReport& read) {
    if (!game.said.steps || read.rounds.empty()) return std::nullopt;
    const int claimed = *game.said.steps;
    const RoundReport& last = read.rounds.back();

    // A program may or may not have counted a guess that it refused or that cannot be read.
    const auto fewest = static_cast<int>(std::ranges::count_if(read.rounds, [](const RoundReport& round) {
        return round.guess && (round.printed || round.sequel == Sequel::Win);
    }));
    const int by_label = last.number + (game.rounds.front().label == 0 ? 1 : 0);
    const int most =
        std::max(by_label, static_cast<int>(std::ssize(game.rounds) + std::ssize(game.unread_lines)));
    const bool is_certain =
        game.is_whole && last.sequel == Sequel::Win && read.secret && last.guess == read.secret->code;
    if (claimed >= fewest && (claimed <= most || !is_certain)) return std::nullopt;
    return Finding{FindingKind::WrongStepCount,
                   text::format("The step count is wrong: the program says {}, but the game took {}{}. Add "
                                "one for each guess that gets a clue, the winning one too, and start "
                                "afresh in each game.",
                                text::counted(claimed, "step"), is_certain ? "" : "at least ",
                                is_certain ? by_label : fewest)};
}

} // namespace

std::vector<Finding> check_ending(const PrintedGame& game, const GameReport& read) {
    std::vector<Finding> faults;
    for (const auto check : {unnoticed_win, false_win, wrong_step_count})
        if (std::optional<Finding> fault = check(game, read)) faults.push_back(*std::move(fault));
    return faults;
}

} // namespace glassbox::mastermind::checker
