// What secrets a program picks: their range, their repeats, and whether they change.
#include "mastermind/grader/checks.hpp"
#include "support/text/format.hpp"

#include <algorithm>
#include <cmath>

namespace glassbox::mastermind::grader {
namespace {

using checker::Symbols;

/// A right program is this unlikely to look as if it lacked something.
constexpr double beyond_chance = 1e-5;

std::vector<Symbols> secrets_of(const Attempts& attempts) {
    std::vector<Symbols> secrets;
    for (const Attempt& attempt : attempts)
        if (attempt.is_confirmed) secrets.push_back(attempt.game.alphabet.symbols_of(*attempt.secret()));
    return secrets;
}

std::set<std::string> symbols_in(const std::vector<Symbols>& secrets) {
    std::set<std::string> symbols;
    for (const Symbols& secret : secrets) symbols.insert(secret.begin(), secret.end());
    return symbols;
}

/// Tries the other usual digits on a game that the breaker's own could not win.
std::optional<Attempt> win_with_other_digits(Breaker& breaker, const grading::Luck& luck) {
    const Alphabet own = breaker.manner().alphabet;
    std::vector<Alphabet> others{Alphabet::of_digits(0, own.size() - 1),
                                 Alphabet::of_digits(0, std::min(own.size(), max_colours))};
    others.insert(others.end(), {Alphabet::of_digits(0, 9), Alphabet::of_digits(1, 9),
                                 Alphabet::of_digits(1, 8), Alphabet::of_digits(1, 7)});
    std::erase(others, own);
    std::optional<Attempt> won;
    for (const Alphabet& other : others) {
        breaker.use(other);
        Attempt attempt = breaker.play(luck);
        if (!attempt.is_confirmed || breaker.find_false_win(luck, *attempt.secret())) continue;
        won = std::move(attempt);
        break;
    }
    breaker.use(own);
    return won;
}

double chance_of_no_repeat(const Manner& manner) {
    double chance = 1;
    for (int place = 0; place < manner.pegs; ++place)
        chance *= 1 - static_cast<double>(place) / manner.alphabet.size();
    return std::max(chance, 0.0);
}

} // namespace

Survey survey_secrets(Breaker& breaker) {
    constexpr Seed most_games = 24;
    constexpr int most_effort = 600;
    constexpr int most_detours = 3;
    const int effort_before = breaker.effort();
    const bool is_stated = breaker.manner().alphabet_is_stated;
    Survey survey;
    int detours = 0;
    for (Seed seed = 1; seed <= most_games && breaker.effort() - effort_before < most_effort; ++seed) {
        const Alphabet own = breaker.manner().alphabet;
        const Attempt& attempt = survey.games.emplace_back(breaker.play({.seed = seed}));
        if (attempt.secret() || !own.is_digits() || survey.stray || ++detours > most_detours) continue;
        std::optional<Attempt> won = win_with_other_digits(breaker, {.seed = seed});
        if (!won) continue;
        const Alphabet& wider = won->game.alphabet;
        if (!is_stated) {
            breaker.use(wider);
            detours = 0;
        } else if (!own.code_of(wider.symbols_of(*won->secret()))) {
            survey.stray = wider.spell(*won->secret());
        }
        survey.games.back() = *std::move(won);
    }
    // A digit that is in no secret may be one that the program was never meant to be given.
    const std::set<std::string> seen = symbols_in(secrets_of(survey.games));
    const Alphabet shown(Symbols(seen.begin(), seen.end()));
    if (!is_stated && shown.size() >= breaker.manner().pegs) breaker.use(shown);
    return survey;
}

Finding judge_secrets(const Survey& survey, const Attempts& probes, const Manner& manner, bool scores_right) {
    const std::string range = manner.alphabet.describe();
    if (survey.stray)
        return {Outcome::Fail,
                text::format("The program asks for {}, but one secret was {}. rand() % {} gives 0 to {}, so "
                             "check what is added to it.",
                             range, *survey.stray, manner.alphabet.size(), manner.alphabet.size() - 1)};
    const auto unfit = std::ranges::count(survey.games, Ending::NoCodeFits, &Attempt::ending);
    if (unfit > 1 && scores_right)
        return {manner.alphabet_is_stated && manner.alphabet.is_digits() ? Outcome::Fail : Outcome::Unknown,
                text::format("In {} of {} games, no code of {} {} fitted the clues, so the secret must hold "
                             "something else.",
                             unfit, survey.games.size(), manner.pegs, range)};

    const std::vector<Symbols> free = secrets_of(survey.games);
    constexpr std::size_t fewest = 4;
    if (free.size() < fewest) return {Outcome::Unknown, "Too few games were won to judge the secrets."};
    if (std::ranges::count(free, free.front()) ==
        std::ssize(free)) // One of the answers may have been its seed.
        return {manner.answers.empty() ? Outcome::Fail : Outcome::Warn,
                text::format("The secret was {} in all {} runs. Seed the generator once, at the start of the "
                             "program, as with srand(time(0)).",
                             manner.alphabet.spell(manner.alphabet.code_of(free.front()).value_or(Code{})),
                             free.size())};
    const auto kinds_in = [](const Symbols& secret) { return static_cast<int>(symbols_in({secret}).size()); };
    if (std::ranges::all_of(free, [&](const Symbols& secret) { return kinds_in(secret) == 1; }))
        return {Outcome::Fail,
                "Each secret was one digit repeated. Seed the generator once, not before every draw."};

    std::vector<Symbols> all = secrets_of(probes);
    all.insert(all.end(), free.begin(), free.end());
    const std::set<std::string> seen = symbols_in(all);
    const auto games = static_cast<double>(free.size());
    // Only where every game was won can a missing digit not be the reason that some were lost.
    if (free.size() == survey.games.size() &&
        std::pow(1 - 1.0 / manner.alphabet.size(), games * manner.pegs) < beyond_chance)
        for (const std::string& symbol : manner.alphabet.symbols())
            if (!seen.contains(symbol))
                return {
                    manner.alphabet_is_stated && manner.alphabet.is_digits() ? Outcome::Fail : Outcome::Warn,
                    text::format("None of {} secrets held a {}. Check the range of the random numbers.",
                                 all.size(), manner.alphabet.spell(*manner.alphabet.code_of({&symbol, 1})))};
    if (std::ranges::all_of(all, [&](const Symbols& secret) { return kinds_in(secret) == manner.pegs; }) &&
        std::pow(chance_of_no_repeat(manner), static_cast<double>(all.size())) < std::sqrt(beyond_chance))
        return {Outcome::Warn,
                text::format("None of {} secrets repeated a digit. In Mastermind, digits may repeat.",
                             all.size())};
    return {Outcome::Pass, text::format("The secrets of {} games change from run to run{}.", all.size(),
                                        manner.alphabet_is_stated ? " and keep to the stated range" : "")};
}

} // namespace glassbox::mastermind::grader
