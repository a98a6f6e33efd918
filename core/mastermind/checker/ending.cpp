#include "mastermind/checker/ending.hpp"

#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

std::optional<Finding> unnoticed_win(const PrintedGame& game, const GameReport& read) {
    if (!read.secret) return std::nullopt;
    for (std::size_t at = 0; at < read.rounds.size(); ++at) {
        const RoundReport& round = read.rounds[at];
        if (round.guess != read.secret->code || !round.printed || !game.rounds[at].play_went_on) continue;
        return Finding{FindingKind::UnnoticedWin,
                       text::format("The guess of round {} is the secret, but the program did not notice the "
                                    "win. Test for {} exact matches after every guess, the last allowed "
                                    "one too, and leave the loop.",
                                    round.number, read.rules.pegs)};
    }
    return std::nullopt;
}

std::optional<Finding> false_win(const PrintedGame& game, const GameReport& read) {
    if (!read.secret || !game.win || !game.win->follows_last_round) return std::nullopt;
    const RoundReport& last = read.rounds.back();
    if (!last.guess || last.guess == read.secret->code) return std::nullopt;
    return Finding{FindingKind::FalseWin,
                   text::format("The program announces a win for {} in round {}, but the secret is {}. A "
                                "guess wins only when every digit is in the right place.",
                                to_string(*last.guess), last.number, to_string(read.secret->code))};
}

std::optional<Finding> wrong_step_count(const PrintedGame& game, const GameReport& read) {
    if (!game.win || !game.win->steps || read.rounds.empty()) return std::nullopt;
    const int claimed = *game.win->steps;
    const int played = read.rounds.back().number + (game.counts_from_zero ? 1 : 0);

    // A program may or may not have counted a guess that it refused or that cannot be read.
    const auto unread = static_cast<int>(std::ranges::count_if(
        read.rounds, [](const RoundReport& round) { return !round.guess || !round.printed; }));
    const bool win_has_no_clue = read.rounds.back().guess && !read.rounds.back().printed;
    const int fewest = played - game.numbered_refusals - unread + (win_has_no_clue ? 1 : 0);
    const bool is_certain = game.count_is_certain && game.win->follows_last_round;
    if (claimed >= fewest && (claimed <= played || !is_certain)) return std::nullopt;
    return Finding{FindingKind::WrongStepCount,
                   text::format("The step count is wrong: the program says {}, but the game took {}{}. Add "
                                "one for each guess that gets a clue, the winning one too, and start "
                                "afresh in each game.",
                                text::counted(claimed, "step"), is_certain ? "" : "at least ",
                                is_certain ? played : fewest)};
}

} // namespace

std::vector<Finding> check_ending(const PrintedGame& game, const GameReport& read) {
    std::vector<Finding> faults;
    for (const auto check : {unnoticed_win, false_win, wrong_step_count})
        if (std::optional<Finding> fault = check(game, read)) faults.push_back(*std::move(fault));
    return faults;
}

} // namespace glassbox::mastermind::checker
