// How a program ends a game: on the secret and on nothing else, at its round limit, and with a count of
// steps.
#include "mastermind/checks/experiment.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::mastermind::checks {
namespace {

using marking::doubt;
using marking::failure;
using marking::Finding;
using marking::Outcome;
using text::format;

/// The words of an early and of a late win that neither a usual reply nor the lost game has.
marking::Words words_of_a_win(Experiment& trial, const Round& lost) {
    Player& player = trial.player;
    marking::Words words =
        player.play(trial.first().start, trial.misses(player.longest_run - 1, true)).reply.words;
    std::erase_if(words, [&](const std::string& word) {
        return !player.win_words->contains(word) || lost.reply.words.contains(word) ||
               player.has_usual_words({.reply = {.words = {word}}});
    });
    return words;
}

std::optional<Finding> judge_round_limit(Experiment& trial) {
    Player& player = trial.player;
    const Round lost = player.play(trial.first().start, trial.misses(player.longest_run + 1));
    const marking::Words cheers = words_of_a_win(trial, lost);
    const auto wins_in = [&](int round) {
        const Round last = player.play(trial.first().start, trial.misses(round - 1, true));
        const std::ptrdiff_t shared = std::ranges::count_if(
            cheers, [&](const std::string& word) { return last.reply.words.contains(word); });
        return last.number() == round &&
               (cheers.empty() ? player.may_have_won(last) : 2 * shared > std::ssize(cheers));
    };
    const std::optional<int> limit = trial.declared.rounds;
    if (limit && !wins_in(*limit))
        return trial.broken_rule(
            format("The game should allow {} rounds, but the secret does not win in the last.", *limit),
            player.recording());
    if (limit && wins_in(*limit + 1))
        return trial.broken_rule(
            format("The game should be lost after {} rounds, but the secret still wins in the next.", *limit),
            player.recording());
    if (limit || player.goes_on(lost) || lost.is_faulty() || lost.number() <= 2) return std::nullopt;
    // A question that only interrupts the game, such as whether to give up, is no end of it.
    const auto prompt_after = [&](const std::vector<Code>& guesses) {
        return marking::prompt_of(trial.proof(trial.first(), guesses).last().text);
    };
    const bool is_over = lost.status == program::Status::Exited ||
                         prompt_after(lost.guesses) == prompt_after(trial.misses(0, true));
    if (is_over && !cheers.empty() && !wins_in(lost.number()))
        return failure(format("The secret loses in round {}, the last that is asked for. Test for a win "
                              "before you test the limit.",
                              lost.number()),
                       player.recording());

    // A number of rounds that it announces convicts nobody, but withholds a pass.
    const Symbols shown = symbols_in(trial.opening() + " .");
    const auto is_shown = [&](int rounds) { return std::ranges::contains(shown, std::to_string(rounds)); };
    for (const int near : {lost.number() - 1, lost.number() + 1})
        if (near >= 10 && is_shown(near) && !is_shown(lost.number()))
            return doubt(format("It speaks of {}, but a game is lost after {} rounds. Say how many there "
                                "should be with --rounds.",
                                near, lost.number()));
    return std::nullopt;
}

std::optional<Finding> find_false_win(Experiment& trial) {
    Player& player = trial.player;
    std::optional<Finding> suspicion;
    for (const Game& game : trial.games)
        for (const Round& round : game.rounds) {
            if (!game.secret || round.guess() == game.secret || player.goes_on(round) || round.is_faulty() ||
                !trial.is_proved_legal(round.guess()))
                continue;
            const Round alone = player.play(game.start, {&round.guess(), 1});
            if (player.goes_on(alone)) continue;
            const std::string detail = format("The secret is {}, but {} ends the game too.",
                                              trial.spell(*game.secret), trial.spell(round.guess()));
            if (marking::are_alike(alone.reply.words, *player.win_words))
                return failure(detail + " A guess wins only when every digit is in the right place.",
                               player.recording());
            if (alone.status == program::Status::Exited) suspicion = doubt(detail + " Try that by hand.");
        }
    return suspicion;
}

} // namespace

Finding judge_win(Experiment& trial) {
    if (std::optional<Finding> fault = find_false_win(trial)) return *fault;
    // After a win, a program that goes on scores further guesses against the same secret.
    Player& player = trial.player;
    const Code& secret = *trial.first().secret;
    std::vector<Code> guesses{secret};
    bool plays_on = player.goes_on(player.play(trial.first().start, guesses));
    for (int place = 0; place < 2 && plays_on; ++place) {
        guesses.push_back(player.near_miss(secret, place).value_or(secret));
        const Round round = player.play(trial.first().start, guesses);
        plays_on = player.goes_on(round) &&
                   round.reply.count(player.exact) == clue_for(secret, guesses.back()).exact;
    }
    if (plays_on && !trial.declared.pegs && player.exact != ClueFormat{}.exact &&
        trial.has_silent_win(trial.first()))
        return doubt(format(
            "{} gets a full count, but the game goes on. If a code has only {} pegs, say so with --pegs.",
            trial.spell(secret), secret.size()));
    if (plays_on)
        return failure(format("The secret is {}, but after that guess it is still played for. Leave the loop "
                              "after a win, or draw a new secret.",
                              trial.spell(secret)),
                       player.recording());
    const std::string limit =
        trial.declared.rounds ? format(" A game has {} rounds.", *trial.declared.rounds) : "";
    return judge_round_limit(trial).value_or(
        Finding{Outcome::Pass, "The secret ended each game, and near misses did not." + limit});
}

/// Wins in games of several lengths, and looks for a number that follows the length.
Finding judge_steps(Experiment& trial) {
    const std::string label = trial.declared.steps.empty() ? "step" : trial.declared.steps;
    const std::vector<int> lengths = trial.player.longest_run < 6 ? std::vector{2, 3} : std::vector{2, 3, 6};
    std::map<Counter, std::vector<int>> numbers;
    for (const int length : lengths) {
        // A number that a usual reply has too is the round's own, and one with no words by it may be the
        // clue.
        const Reply usual = trial.player.play(trial.first().start, trial.misses(length)).reply;
        for (const auto& [counter, count] :
             trial.player.play(trial.first().start, trial.misses(length - 1, true)).reply.counts)
            if (counter.sign == Sign::NumberNear && std::string_view("<>").contains(counter.key[0]) &&
                !usual.counts.contains(counter))
                numbers[counter].push_back(count);
    }
    // One that falls counts what is left.
    std::erase_if(numbers, [&](const auto& number) {
        return number.second.size() < lengths.size() || number.second.back() < number.second.front();
    });
    const auto is_labelled = [&](const auto& number) { return number.first.name.contains(label); };
    const bool has_label = std::ranges::any_of(numbers, is_labelled);
    std::erase_if(numbers, [&](const auto& number) {
        const bool follows = number.second.back() - number.second.front() == lengths.back() - lengths.front();
        return has_label ? !is_labelled(number)
                         : !follows || (!trial.declared.steps.empty() && number.second != lengths);
    });
    if (numbers.empty())
        return {
            Outcome::Warn,
            "The number of steps was not seen after a win. End with a line such as 'You win in 5 steps!'."};
    if (std::ranges::contains(numbers | std::views::values, lengths))
        return {Outcome::Pass, "The count at the end was right in games of several lengths."};
    const std::vector<int>& counts = numbers.begin()->second;
    const auto [length, count] = std::ranges::mismatch(lengths, counts);
    const std::string detail = format("A win with guess number {} was counted as {}.", *length, *count);
    if (!has_label)
        return doubt(detail + " If that number counts guesses, give the word beside it with --steps. If not, "
                              "give --steps none.");
    return failure(detail + " Add one for each guess, the winning one too.",
                   trial.proof(trial.first(), trial.misses(*length - 1, true)));
}

} // namespace glassbox::mastermind::checks
