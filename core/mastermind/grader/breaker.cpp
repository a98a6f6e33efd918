#include "mastermind/grader/breaker.hpp"

#include "mastermind/checker/echoes.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

using checker::Sequel;

constexpr int longest_game = 60;
constexpr int most_searches = 30; ///< Guesses of its own. Six pegs of ten colours take about 20.

bool is_refusal(const PrintedRound& round) {
    return checker::read_reply(round.answer).refuses;
}

/// Whether too many guesses were refused to go on.
bool is_lost_on(const PrintedGame& game) {
    constexpr std::ptrdiff_t patience = 3;
    const auto is_refused = [](const PrintedRound& round) { return round.reply.refuses; };
    const std::ptrdiff_t refusals = std::ranges::count_if(game.rounds, is_refused);
    return refusals == std::ssize(game.rounds) ? refusals > 1 : refusals > patience;
}

Code with_digit(const Code& code, int place, Digit digit) {
    Code changed;
    for (int at = 0; at < code.size(); ++at) changed.push_back(at == place ? digit : code[at]);
    return changed;
}

} // namespace

Sitting Breaker::sit(const grading::Luck& luck) {
    ++starts_;
    return {*program_, manner_, luck};
}

std::optional<Counter> Breaker::exact_counter() const {
    constexpr int clear_lead = 2;
    const auto votes = [](const auto& entry) { return entry.second; };
    const auto best = std::ranges::max_element(exact_votes_, {}, votes);
    if (best == exact_votes_.end() || best->second < clear_lead) return std::nullopt;
    return best->first;
}

int Breaker::safe_length() const {
    // Many programs miss a win in their very last round.
    return round_limit_ ? std::max(*round_limit_ - 1, 2) : longest_game;
}

std::vector<Counter> Breaker::counters_for(const Rounds& rounds) const {
    if (const std::optional<Counter> known = exact_counter()) return {*known};
    std::vector<Counter> counters = counters_in(rounds);
    counters.emplace_back(); // It stands for a mark that has not been earned yet.
    return counters;
}

std::optional<Code> Breaker::next_guess(std::span<PrintedGame> runs, const std::set<Code>& tried) const {
    checker::read_replies(runs, {});
    const Rounds rounds = ongoing_rounds(runs);
    for (const Counter& counter : counters_for(rounds))
        if (const std::optional<Code> code = fitting_code(counter, rounds, runs.back().rules, tried))
            return code;
    return std::nullopt;
}

std::optional<Code> Breaker::full_count_in(const Rounds& rounds) const {
    for (const Counter& counter : counters_for(rounds))
        for (const PrintedRound* const round : rounds)
            if (rounds.size() > 2 && fits(*round->guess, counter, rounds)) return round->guess;
    return std::nullopt;
}

/// With no known words, a game is won when it ends sooner than the rounds could have run out.
bool Breaker::is_win(const PrintedGame& game) const {
    const PrintedRound& last = game.rounds.back();
    return last.sequel == Sequel::Win || (last.sequel == Sequel::Nothing && !announces_wins_ &&
                                          std::ssize(game.rounds) <= rounds_survived_ && !is_refusal(last));
}

void Breaker::learn_from(const PrintedGame& game, bool is_won) {
    const Rounds rounds = ongoing_rounds({&game, 1});
    const auto length = static_cast<int>(game.rounds.size());
    const Sequel sequel = game.rounds.back().sequel;
    announces_wins_ = announces_wins_ || sequel == Sequel::Win;
    if (!round_limit_) rounds_survived_ = std::max(rounds_survived_, static_cast<int>(rounds.size()));
    // A game that ends after its longest run yet may have been won, so it takes a lost one to show the limit.
    const bool is_lost = sequel == Sequel::Loss || (sequel == Sequel::Nothing && announces_wins_);
    if (!is_won && length > 1 && (is_lost || (sequel == Sequel::Nothing && !exact_votes_.empty())))
        round_limit_ = std::min(round_limit_.value_or(length), length);
    if (!is_won) return;
    for (const Counter& counter : counters_in(rounds)) {
        const auto is_earned = [&](const PrintedRound* round) { return count_of(counter, *round) > 0; };
        if (fits(game.secret->code, counter, rounds) && std::ranges::any_of(rounds, is_earned))
            ++exact_votes_[counter];
    }
}

Ending Breaker::play_run(Attempt& attempt, std::vector<PrintedGame>& runs, std::span<const Code> plan) {
    std::set<Code> tried;
    for (const PrintedGame& run : runs)
        for (const PrintedRound& round : run.rounds)
            if (round.sequel == Sequel::Prompt) tried.insert(*round.guess);
    PrintedGame& game = runs.emplace_back(PrintedGame{
        .rules = {.pegs = manner_.pegs, .colours = manner_.alphabet.size()}, .alphabet = manner_.alphabet});

    Sitting sitting = sit(attempt.luck);
    std::optional<Ending> ending;
    std::size_t silences = 0; // With not even a prompt, it is waiting for more of the guess.
    for (std::size_t at = 0; !ending && sitting.last().is_waiting() && at < plan.size() + most_searches;
         ++at) {
        const std::optional<Code> guess = at < plan.size() ? plan[at] : next_guess(runs, tried);
        if (is_lost_on(game) || (silences == at && silences > 2)) {
            ending = Ending::Refused;
        } else if (!guess) {
            game.secret = full_count_in(ongoing_rounds(runs)).transform([](const Code& code) {
                return checker::KnownSecret{code};
            });
            ending = game.secret ? Ending::Unnoticed : Ending::NoCodeFits;
        } else {
            tried.insert(*guess);
            game.rounds.push_back(sitting.guess(*guess));
            silences += sitting.last().text.empty() ? 1 : 0;
            if (game.rounds.back().sequel != Sequel::Prompt) break;
        }
    }
    checker::read_replies(runs, {});
    if (sitting.last().is_faulty() && !is_spent()) attempt.fault = sitting.last().fault;
    if (game.rounds.empty())
        return sitting.last().is_faulty() ? Ending::Faulty : ending.value_or(Ending::Refused);

    if (sitting.last().is_faulty() && game.rounds.back().sequel != Sequel::Win) return Ending::Faulty;
    if (!ending && is_win(game)) {
        game.secret = {*game.rounds.back().guess};
        ending = Ending::Won;
    }
    learn_from(game, game.secret.has_value());
    const bool is_over_at_once = game.rounds.size() == 1 && game.rounds.back().sequel != Sequel::Prompt;
    return ending.value_or(is_over_at_once ? Ending::Refused : Ending::Unfinished);
}

Attempt Breaker::play(const grading::Luck& luck, std::span<const Code> plan) {
    constexpr std::size_t most_runs = 8;
    Attempt attempt{.luck = luck};
    std::vector<PrintedGame> runs;
    do {
        attempt.ending = play_run(attempt, runs, runs.empty() ? plan : plan.last(0));
    } while (attempt.ending == Ending::Unfinished && runs.size() < most_runs &&
             runs.back().rounds.back().sequel != Sequel::Prompt);
    attempt.game = std::move(runs.back());
    if (const std::optional<Code> secret = attempt.secret()) {
        const Rounds rounds = ongoing_rounds({&attempt.game, 1});
        const auto is_exact = [&](const Counter& counter) { return fits(*secret, counter, rounds); };
        attempt.is_confirmed =
            (!plan.empty() && secret == plan.back()) || std::ranges::any_of(counters_for(rounds), is_exact);
    }
    return attempt;
}

std::optional<Attempt> Breaker::find_false_win(const grading::Luck& luck, const Code& secret) {
    std::vector<Code> misses;
    for (int place = 0; place < secret.size(); ++place) {
        const std::vector<Digit> choices = manner_.choices();
        const auto unused =
            std::ranges::find_if(choices, [&](Digit digit) { return !std::ranges::contains(secret, digit); });
        const Digit other = secret[place] == choices[0] ? choices[1] : choices[0];
        misses.push_back(with_digit(secret, place, unused != choices.end() ? *unused : other));
        if (place > 0 && secret[place] != secret[0])
            misses.push_back(with_digit(with_digit(secret, 0, secret[place]), place, secret[0]));
    }
    for (std::span<const Code> left = misses; !left.empty();) {
        const std::size_t count = std::min<std::size_t>(left.size(), safe_length() - 1);
        std::vector<Code> plan(left.begin(), left.begin() + static_cast<std::ptrdiff_t>(count));
        left = left.subspan(count);
        plan.push_back(secret);
        Attempt attempt = play(luck, plan);
        if (attempt.ending != Ending::Won || !std::ranges::contains(misses, attempt.secret())) continue;
        // Where luck is out of reach, the miss may simply have been this run's secret.
        if (play(luck, {&secret, 1}).secret() == secret) return attempt;
    }
    return std::nullopt;
}

} // namespace glassbox::mastermind::grader
