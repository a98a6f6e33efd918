// Choosing the secrets and guesses that put scoring to the test.
#include "mastermind/grader/checks.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

constexpr std::size_t enough_clues = 3000;
constexpr int most_effort = 750;
constexpr int most_faults = 3;

/// One code for each pattern of repeats, those with the fewest repeats first.
std::vector<Code> patterns_for(const Manner& manner) {
    const Rules rules{.pegs = manner.pegs, .colours = std::min(manner.pegs, manner.alphabet.size())};
    std::vector<Code> patterns;
    for (std::optional<Code> code = checker::first_code(rules); code;
         code = checker::code_after(*code, rules))
        if (checker::brings_in_colours_in_order(*code)) patterns.push_back(*code);
    std::ranges::stable_sort(patterns, std::greater{},
                             [](const Code& code) { return std::ranges::max(code); });
    return patterns;
}

/// The first pass through the patterns takes the lowest digits, for the plainest examples.
grading::Luck luck_for(Seed game, std::span<const Code> patterns, int choices, Dice& dice) {
    std::vector<int> colours(choices);
    std::ranges::generate(colours, [next = 0]() mutable { return next++; });
    for (int last = choices - 1; game >= patterns.size() && last > 0; --last)
        std::swap(colours[last], colours[dice.below(last + 1)]);
    constexpr Seed after_the_survey = 1000;
    grading::Luck luck{.seed = after_the_survey + game, .choices = choices};
    for (const Digit digit : patterns[game % patterns.size()]) luck.draws.push_back(colours[digit - 1]);
    return luck;
}

bool is_welcome(const Code& guess, const Manner& manner, Taste taste) {
    return (taste.takes_repeats || !checker::has_repeat(guess)) &&
           (taste.takes_leading_zero || !manner.typed(guess).starts_with('0'));
}

/// Different guesses, drawn mostly from the secret's own digits, and then the secret.
std::vector<Code> plan_for(const Code& secret, const Breaker& breaker, Taste taste, Dice& dice) {
    const Manner& manner = breaker.manner();
    const std::vector<Digit> choices = manner.choices();
    const auto length = static_cast<std::size_t>(breaker.safe_length());
    std::vector<Code> plan;
    for (std::size_t tries = 0; plan.size() + 1 < length && tries < 20 * length; ++tries) {
        const Taste wanted{taste.takes_repeats && dice.below(4) > 0, taste.takes_leading_zero};
        Code guess;
        for (int place = 0; place < manner.pegs; ++place)
            guess.push_back(dice.below(2) == 0 ? secret[dice.below(manner.pegs)]
                                               : choices[dice.below(manner.alphabet.size())]);
        if (is_welcome(guess, manner, wanted) && guess != secret && !std::ranges::contains(plan, guess))
            plan.push_back(guess);
    }
    plan.push_back(secret);
    return plan;
}

/// A refusal may have no words, and would then pass for an empty clue. So a program takes repeats only if
/// some guess with one earns its exact count.
bool takes_repeats(Breaker& breaker, const Attempt& won) {
    const Code secret = *won.secret();
    const std::optional<Counter> exact = breaker.exact_counter();
    if (checker::has_repeat(secret) || !exact) return true;
    for (int place = 1; place < secret.size(); ++place) {
        Code guess;
        for (int at = 0; at < secret.size(); ++at) guess.push_back(secret[at == place ? place - 1 : at]);
        const Attempt attempt = breaker.play(won.luck, {{guess, secret}});
        const Rounds rounds = ongoing_rounds({&attempt.game, 1});
        if (!rounds.empty() && rounds.front()->guess == guess && count_of(*exact, *rounds.front()) > 0)
            return true;
    }
    return false;
}

} // namespace

Taste taste_of(Breaker& breaker, const Survey& survey) {
    const Manner& manner = breaker.manner();
    Taste taste{.takes_leading_zero = !manner.separator.empty()};
    const Attempt* sample = nullptr;
    for (const Attempt& game : survey.games) {
        if (!game.is_confirmed || game.game.alphabet != manner.alphabet) continue;
        if (sample == nullptr || checker::has_repeat(*game.secret())) sample = &game;
        taste.takes_leading_zero = taste.takes_leading_zero || manner.typed(*game.secret()).starts_with('0');
    }
    taste.takes_repeats = sample == nullptr || takes_repeats(breaker, *sample);
    return taste;
}

Attempts probe_scoring(Breaker& breaker, Taste taste, Progress& progress) {
    const Manner& manner = breaker.manner();
    const std::vector<Code> patterns = patterns_for(manner);
    const int effort_before = breaker.effort();
    Dice dice(1, Stream::Bot);
    Attempts attempts;
    std::size_t clues = 0;
    int faults = 0;
    int trust = 1; // In the steering: how many more secrets came as foreseen than did not.
    for (Seed game = 0; clues < enough_clues && faults < most_faults && !breaker.is_spent(); ++game) {
        const int effort = breaker.effort() - effort_before;
        if (effort >= most_effort) break;
        const grading::Luck luck = luck_for(game, patterns, manner.alphabet.size(), dice);
        const Code foreseen = foreseen_secret(manner, luck);
        const bool is_likely = trust > 0 && (taste.takes_repeats || !checker::has_repeat(foreseen));
        const std::size_t first = attempts.size();
        if (!is_likely) attempts.push_back(breaker.play(luck));
        if (const std::optional<Code> secret = is_likely ? foreseen : attempts.back().secret())
            attempts.push_back(breaker.play(luck, plan_for(*secret, breaker, taste, dice)));

        trust = std::clamp(trust + (attempts.back().secret() == foreseen ? 1 : -1), 0, 2);
        for (const Attempt& attempt : std::span(attempts).subspan(first)) {
            clues += attempt.is_confirmed ? attempt.game.rounds.size() - 1 : 0;
            faults += attempt.fault.empty() ? 0 : 1;
        }
        progress.report(
            std::max(static_cast<double>(clues) / enough_clues, static_cast<double>(effort) / most_effort));
    }
    return attempts;
}

Attempts probe_lower_guesses(Breaker& breaker, Taste taste, const Attempt& won) {
    constexpr std::size_t most_guesses = 240;
    constexpr int most_runs = 6;
    const Code secret = *won.secret();
    // One digit beyond the secret's own stands for all that are not in it.
    const Rules rules{.pegs = secret.size(),
                      .colours = std::min(std::ranges::max(secret) + 1, breaker.manner().alphabet.size())};
    Attempts attempts;
    std::optional<Code> guess = checker::first_code(rules);
    for (std::size_t guesses = 0; guess && guesses < most_guesses && std::ssize(attempts) < most_runs;) {
        std::vector<Code> plan;
        for (; guess && std::ssize(plan) + 1 < breaker.safe_length();
             guess = checker::code_after(*guess, rules))
            if (guess != secret && is_welcome(*guess, breaker.manner(), taste)) plan.push_back(*guess);
        guesses += plan.size();
        plan.push_back(secret);
        attempts.push_back(breaker.play(won.luck, plan));
    }
    return attempts;
}

} // namespace glassbox::mastermind::grader
