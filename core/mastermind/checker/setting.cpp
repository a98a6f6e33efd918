#include "mastermind/checker/setting.hpp"

#include "support/text/format.hpp"
#include "support/text/quote.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

/// The most common length of the guesses, or the default where that is as common.
int usual_length(const PrintedGame& game) {
    std::array<int, max_pegs + 1> guesses_of_length{};
    for (const PrintedRound& round : game.rounds)
        if (std::ssize(round.typed) <= max_pegs && round.sequel != Sequel::SameRound)
            ++guesses_of_length[round.typed.size()];
    int usual = Rules{}.pegs;
    for (int length = min_pegs; length <= max_pegs; ++length)
        if (guesses_of_length[length] > guesses_of_length[usual]) usual = length;
    return usual;
}

Alphabet alphabet_of(const PrintedGame& game, const Options& options) {
    if (options.alphabet) return *options.alphabet;
    Symbols symbols;
    int outside_range = 0;
    for (const PrintedRound& round : game.rounds) {
        if (std::ssize(round.typed) != game.rules.pegs || round.sequel == Sequel::SameRound) continue;
        symbols.insert(symbols.end(), round.typed.begin(), round.typed.end());
        outside_range += game.said.range && !game.said.range->code_of(round.typed) ? 1 : -1;
    }
    // A range that most guesses break was about something else.
    if (game.said.range && outside_range <= 0) return *game.said.range;
    if (!Alphabet(symbols).is_digits()) {
        // "The code is made" names no code of this game.
        const auto is_unseen = [&](const std::string& symbol) {
            return !Alphabet(symbols).code_of({&symbol, 1});
        };
        if (std::ranges::count_if(game.said.secret, is_unseen) <= game.rules.pegs / 2)
            symbols.insert(symbols.end(), game.said.secret.begin(), game.said.secret.end());
    } else if (options.seed || (game.said.seed && options.rng)) {
        return Alphabet::of_digits(); // One stray 7 must not change the secret that a seed deals.
    } else {
        symbols.insert(symbols.end(), game.said.secret.begin(), game.said.secret.end());
        symbols.push_back(std::to_string(Rules{}.colours));
    }
    // A given secret may hold a symbol that was never guessed, but only one of the guesses' own kind.
    Symbols widened = symbols;
    widened.insert(widened.end(), options.secret.begin(), options.secret.end());
    return Alphabet(Alphabet(widened).is_digits() == Alphabet(symbols).is_digits() ? widened : symbols);
}

std::optional<Code> code_in(const PrintedGame& game, const Symbols& symbols) {
    return std::ssize(symbols) == game.rules.pegs ? game.alphabet.code_of(symbols) : std::nullopt;
}

std::optional<KnownSecret> dealt_by(Seed seed, SecretSource source, const PrintedGame& game) {
    const Expected<Deal<Code>> dealt = deal(game.rules, seed);
    if (!dealt || !game.alphabet.is_plain()) return std::nullopt;
    return KnownSecret{.code = dealt->setup, .source = source, .seed = seed};
}

} // namespace

Expected<void> work_out_setting(PrintedGame& game, const Options& options) {
    game.rules.pegs = options.pegs.value_or(usual_length(game));
    game.alphabet = alphabet_of(game, options);
    game.rules.colours = std::max(game.alphabet.size(), 1);
    game.rules.rng = options.rng.value_or(game.said.rng.value_or(Rules{}.rng));
    for (PrintedRound& round : game.rounds) round.guess = code_in(game, round.typed);

    if (!options.secret.empty()) {
        const std::optional<Code> given = code_in(game, options.secret);
        if (!given)
            return refuse(text::format("the secret {} does not fit the first game, whose codes are {} {}",
                                       text::quote(joined(options.secret, " ")), game.rules.pegs,
                                       game.alphabet.describe()));
        game.secret = {.code = *given, .source = SecretSource::Given};
    } else if (options.seed) {
        game.secret = dealt_by(*options.seed, SecretSource::GivenSeed, game);
        if (!game.secret)
            return refuse("a seed deals only digits from 1, so give this game's secret instead");
    } else if (const std::optional<Code> printed = code_in(game, game.said.secret)) {
        game.secret = {.code = *printed, .source = SecretSource::Printed};
    } else if (game.said.seed && (options.rng || game.said.rng)) {
        // A seed means nothing without its generator, and a wrong guess at that would accuse a correct
        // program.
        game.secret = dealt_by(*game.said.seed, SecretSource::PrintedSeed, game);
    }
    return {};
}

} // namespace glassbox::mastermind::checker
