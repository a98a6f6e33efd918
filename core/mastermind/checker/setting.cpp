#include "mastermind/checker/setting.hpp"

#include "mastermind/notation.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

/// The most common length of the guesses, or the default where that is as common.
int usual_length(const PrintedGame& game) {
    std::array<int, max_pegs + 1> guesses_of_length{};
    for (const PrintedRound& round : game.rounds)
        if (std::ssize(round.typed) <= max_pegs && !round.typed.contains('?'))
            ++guesses_of_length[round.typed.size()];
    int usual = Rules{}.pegs;
    for (int length = min_pegs; length <= max_pegs; ++length)
        if (guesses_of_length[length] > guesses_of_length[usual]) usual = length;
    return usual;
}

/// The default, unless a secret or an answered guess has a higher digit.
int highest_digit(const PrintedGame& game, const Options& options) {
    std::string digits = game.secret + to_string(options.secret.value_or(Code{}));
    for (const PrintedRound& round : game.rounds)
        if (round.marks) digits += round.typed;
    int highest = Rules{}.colours;
    for (const char c : digits)
        if (text::is_digit(c)) highest = std::max(highest, c - '0');
    return highest;
}

KnownSecret dealt_by(Seed seed, SecretSource source, const Rules& rules) {
    return {.code = deal(rules, seed).value().setup, .source = source, .seed = seed};
}

} // namespace

Expected<Rules> rules_of(const PrintedGame& game, const Options& options) {
    if (game.rules.lowest_digit == 0) return refuse("digits must start at 1, not at 0");

    // One stray 7 must not change the secret that a seed deals.
    const bool deals_secret = options.seed || (game.seed && options.rng);
    const int shown_colours = deals_secret ? Rules{}.colours : highest_digit(game, options);
    const Rules rules{.pegs = options.pegs.value_or(game.rules.pegs.value_or(usual_length(game))),
                      .colours = options.colours.value_or(game.rules.colours.value_or(shown_colours)),
                      .rng = options.rng.value_or(game.rules.rng.value_or(Rules{}.rng))};
    return validate(rules).transform([&] { return rules; });
}

std::optional<Code> winning_guess(const PrintedGame& game, const GameReport& read) {
    if (read.rounds.empty()) return std::nullopt;
    if (game.win && game.win->follows_last_round) return read.rounds.back().guess;

    // A full clue with no announcement: the transcript is cut short, or the program missed the win.
    const Marks full(read.rules.pegs, 'O');
    const auto won = std::ranges::find(read.rounds, full, &RoundReport::printed);
    return won == read.rounds.end() ? std::nullopt : won->guess;
}

std::optional<KnownSecret> secret_of(const PrintedGame& game, const GameReport& read,
                                     const Options& options) {
    if (options.secret) return KnownSecret{.code = *options.secret, .source = SecretSource::Given};
    if (options.seed) return dealt_by(*options.seed, SecretSource::GivenSeed, read.rules);
    if (const Expected<Code> printed = parse_code(game.secret, read.rules))
        return KnownSecret{.code = *printed, .source = SecretSource::Printed};
    if (const std::optional<Code> guess = winning_guess(game, read))
        return KnownSecret{.code = *guess, .source = SecretSource::WinningGuess};

    // A seed means nothing without its generator, and a wrong guess at that would accuse a correct program.
    if (game.seed && (options.rng || game.rules.rng))
        return dealt_by(*game.seed, SecretSource::PrintedSeed, read.rules);
    return std::nullopt;
}

} // namespace glassbox::mastermind::checker
