// What secrets a program picks: their length, their range, and whether they change.
#include "mastermind/checks/experiment.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace glassbox::mastermind::checks {
namespace {

using marking::doubt;
using marking::failure;
using marking::Finding;
using marking::Outcome;
using text::format;

/// A program that refuses other symbols, but takes one that it never draws, most likely means to draw it.
std::optional<std::string> find_undrawn_symbol(Experiment& trial) {
    Player& player = trial.player;
    const Alphabet& all = player.format.alphabet;
    const Code miss =
        player.near_miss(*trial.first().secret, player.format.pegs - 1).value_or(*trial.first().secret);
    const marking::Words words_of_a_miss = player.play(trial.first().start, {&miss, 1}).reply.words;
    Symbols taken;
    bool has_refused = false;
    for (Digit digit = 1; digit <= all.size() && taken.size() < 2; ++digit) {
        const std::string symbol = all.symbols_of({digit}).front();
        const bool is_likely =
            all.is_digits() || std::ranges::contains(player.program().facts().literals, symbol);
        if (player.seen[digit] || symbol == "10" || (!is_likely && has_refused)) continue;
        const Code code = with_digit(*trial.first().secret, player.format.pegs - 1, digit);
        const Round round = player.play(trial.first().start, {&code, 1});
        if (std::ranges::includes(words_of_a_miss, round.reply.words) &&
            round.reply.count(player.exact) == player.format.pegs - 1)
            taken.push_back(symbol);
        else
            has_refused = true;
    }
    return has_refused && taken.size() == 1 ? std::optional(taken.front()) : std::nullopt;
}

std::optional<Finding> judge_range(Experiment& trial) {
    const Alphabet seen = trial.seen_symbols();
    const std::optional<Alphabet> expected = trial.expected_symbols();
    const int count = expected ? expected->size() : trial.declared.colours.value_or(0);
    const bool is_sure =
        expected == Alphabet::of_digits() && std::ranges::contains(ranges_in(trial.opening()), *expected);
    const auto judge = [&](const std::string& detail, const Game& game, const std::vector<Code>& guesses) {
        if (trial.declared.symbols()) return trial.broken_rule(detail, trial.proof(game, guesses));
        return is_sure ? failure(detail, trial.proof(game, guesses))
                       : doubt(detail + " Give the right symbols with --alphabet.");
    };
    const std::string wanted = expected ? expected->describe() : format("of {} symbols", count);
    for (const Game& game : trial.games) {
        if (expected && game.secret &&
            !expected->code_of(trial.player.format.alphabet.symbols_of(*game.secret)))
            return judge(format("Secrets should be {}, but one was {}. rand() % {} gives 0 to {}, so "
                                "check what is added to it.",
                                wanted, trial.spell(*game.secret), count, count - 1),
                         game, {*game.secret});
        const std::optional<Code> partial = expected && !game.secret && game.start.fill == 0
                                                ? trial.player.fit(game, Player::Scope::Partial)
                                                : std::nullopt;
        if (partial && digits_in(*partial)[0] && std::ranges::all_of(game.rounds, [&](const Round& round) {
                return trial.player.has_clue(round);
            }))
            return judge(
                format("Secrets should be {}, but in one game no guess that it takes is exact in place {}.",
                       wanted, std::ranges::find(*partial, 0) - partial->begin() + 1),
                game, game.rounds.back().guesses);
    }
    if (count > 0 && (seen.size() > count ||
                      (seen.size() < count && trial.chance_of_missing_one_of(count) <= beyond_chance)))
        return judge(
            format("Secrets should be {}, but all {} were {}.", wanted, trial.games.size(), seen.describe()),
            trial.first(), {*trial.first().secret});
    if (trial.declared.symbols() || std::ranges::contains(ranges_in(trial.opening()), seen))
        return std::nullopt;
    return find_undrawn_symbol(trial).transform([&](const std::string& symbol) {
        return doubt(
            format("It takes {} in a guess, but no secret had it. Give the right symbols with --alphabet.",
                   text::quote(symbol)));
    });
}

} // namespace

Finding judge_secrets(Experiment& trial) {
    constexpr std::size_t fewest = 6;
    const Code& secret = *trial.first().secret;
    const int pegs = trial.player.format.pegs;
    if (trial.declared.pegs.value_or(pegs) != pegs)
        return trial.broken_rule(format("A code should have {} pegs, but {} wins with {}.",
                                        *trial.declared.pegs, trial.spell(secret), pegs),
                                 trial.proof(trial.first(), {secret}));
    for (const Game& game : trial.games)
        if (const std::optional<Code> refused =
                game.secret ? std::nullopt : trial.player.find_refused_secret(game))
            return failure(
                format("In one game the clues leave only {}, but that guess is refused, so the game "
                       "cannot be won. Draw only secrets that are legal guesses.",
                       trial.spell(*refused)),
                trial.proof(game, {*refused}));
    std::vector<Code> secrets;
    for (const Game& game : trial.games)
        if (game.secret) secrets.push_back(*game.secret);
    if (secrets.size() >= fewest && std::ranges::count(secrets, secret) == std::ssize(secrets)) {
        const program::Recording run = trial.proof(trial.first(), {secret});
        const std::string detail = format("The secret was {} in all {} runs. Seed the generator once, at "
                                          "the start of the program, as with srand(time(0)).",
                                          trial.spell(secret), secrets.size());
        // With no number drawn, one of the answers may have been the secret.
        const bool has_drawn =
            std::ranges::any_of(run.turns, [](const program::Turn& turn) { return turn.output.draws > 0; });
        return has_drawn ? failure(detail, run) : trial.broken_rule(detail, run);
    }
    if (secrets.size() >= fewest &&
        std::ranges::all_of(secrets, [](const Code& code) { return digits_in(code).count() == 1; }))
        return failure("Each secret was one symbol repeated. Seed the generator once, not before every draw.",
                       trial.proof(trial.first(), {secret}));
    if (std::optional<Finding> fault = judge_range(trial)) return *fault;
    if (secrets.size() < fewest)
        return doubt("Too few games were won to judge the secrets. Play it by hand.");
    if (trial.declared.repeats != false && std::ranges::none_of(secrets, has_repeat))
        return {
            Outcome::Warn,
            format("None of {} secrets repeated a digit. In Mastermind, digits may repeat.", secrets.size())};
    return {Outcome::Pass, format("The secrets of {} games change from run to run{}.", secrets.size(),
                                  trial.expected_symbols() ? ", and keep to their range" : "")};
}

} // namespace glassbox::mastermind::checks
