#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/deduction.hpp"
#include "mastermind/notation.hpp"
#include "mastermind/solver/solver.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <set>

namespace glassbox::mastermind {
namespace {

/// What a player sees who plays `guesses` against `secret`.
std::vector<Round> rounds_against(const Code& secret, const std::vector<Code>& guesses,
                                  const Rules& rules = {}) {
    State state = start(rules, secret).value();
    std::vector<Round> rounds;
    for (const Code& guess : guesses) {
        state = step(state, guess).value().state;
        rounds.push_back(view(state).last.value());
    }
    return rounds;
}

Suggestion suggested(std::span<const Round> rounds, Strategy strategy, const Rules& rules = {}) {
    Progress progress;
    return suggest(rules, rounds, strategy, progress).value();
}

std::vector<ReviewedGuess> reviewed(std::span<const Round> rounds, Strategy strategy) {
    Progress progress;
    return review({}, rounds, strategy, progress).value();
}

TEST_CASE("The coach knows that 256 codes remain after 1122 earns nothing, none with a 1 or a 2") {
    const Deduction deduction = Deduction::from({}, rounds_against({3, 4, 5, 6}, {{1, 1, 2, 2}})).value();
    CHECK(std::ranges::equal(deduction.counts(), std::array{1296, 256}));
    CHECK(deduction.remaining().size() == 256);
    CHECK(deduction.remaining().front() == Code{3, 3, 3, 3});
    CHECK(std::ranges::is_sorted(deduction.remaining()));
    for (int position = 0; position < 4; ++position)
        for (Digit digit = 1; digit <= 6; ++digit)
            CHECK(deduction.likelihood(position, digit) == (digit <= 2 ? 0 : 0.25));
}

TEST_CASE("The coach's likelihoods tell the positions apart") {
    const Deduction deduction = Deduction::from({}, rounds_against({2, 2, 1, 1}, {{1, 1, 2, 2}})).value();
    CHECK(deduction.likelihood(0, 2) == 1);
    CHECK(deduction.likelihood(3, 2) == 0);
}

TEST_CASE("The coach names the round that rules out a typed guess") {
    const Deduction deduction =
        Deduction::from({}, rounds_against({4, 4, 5, 6}, {{1, 1, 2, 2}, {3, 3, 3, 3}, {4, 4, 4, 4}})).value();
    CHECK(std::ranges::equal(deduction.counts(), std::array{1296, 256, 81, 24}));
    CHECK(deduction.judge({}) == Candidates{.codes = 24});
    CHECK(deduction.judge({4, 4}) == Candidates{.codes = 4});
    CHECK(deduction.judge({5, 4, 4, 6}) == Candidates{.codes = 1});
    CHECK(deduction.judge({2}) == Candidates{.ruled_out_by = 1});
    CHECK(deduction.judge({4, 3}) == Candidates{.ruled_out_by = 2});
    CHECK(deduction.judge({5, 6, 5}) == Candidates{.ruled_out_by = 3});
    CHECK(deduction.judge({3, 3, 3, 1}) == Candidates{.ruled_out_by = 1});
}

TEST_CASE("The coach refuses what does not fit the rules, naming the cause") {
    const Deduction deduction = Deduction::from({}, {}).value();
    CHECK(deduction.judge({1, 7}).error().message == "7 is not a digit from 1 to 6");
    CHECK(deduction.judge({0}).error().message == "0 is not a digit from 1 to 6");
    CHECK(deduction.judge({1, 1, 1, 1, 1}).error().message == "a guess has 4 digits, not 5");
    CHECK(Deduction::from({.colours = 10}, {}).error().message.contains("colours"));

    const std::vector<Round> contradiction{
        {{1, 1, 1, 1}, {}}, {{1, 1, 1, 1}, {.exact = 1}}, {{2, 2, 2, 2}, {}}};
    const std::string cause = "no code fits the clues up to round 2";
    Progress progress;
    CHECK(Deduction::from({}, contradiction).error().message == cause);
    CHECK(suggest({}, contradiction, Strategy::Parts, progress).error().message == cause);
    CHECK(review({}, contradiction, Strategy::Parts, progress).error().message == cause);
    CHECK(suggest({.pegs = 6}, {}, Strategy::Optimal, progress).error().message.contains("7776"));
    CHECK(review({.pegs = 6}, {}, Strategy::Optimal, progress).error().message.contains("7776"));
}

TEST_CASE("The coach splits the remaining codes by clue") {
    const Split result = split(Deduction::from({.pegs = 2, .colours = 2}, {}).value().remaining(), {1, 2});
    CHECK(result.parts == std::vector<Part>{{{.misplaced = 2}, 1}, {{.exact = 1}, 2}, {{.exact = 2}, 1}});
    CHECK(result.can_win);
    CHECK(result.codes == 4);
    CHECK(result.worst == 2);
    CHECK(result.expected == 1.5);
    CHECK(std::abs(result.bits - 1.5) < 1e-12);
    CHECK_FALSE(split(std::vector<Code>{{1, 1}, {2, 2}}, {1, 2}).can_win);
}

TEST_CASE("The coach suggests what the solver plays, all the way to the win") {
    const Rules rules{.pegs = 4, .colours = 5};
    for (const Strategy strategy : all_strategies) {
        Progress progress;
        const Solution solution = solve(rules, {}, strategy, progress).value();
        for (const Code& secret : {Code{5, 3, 3, 2}, Code{4, 5, 5, 4}}) {
            std::vector<Round> rounds;
            for (const Decision* decision = &solution.tree;;) {
                const Suggestion suggestion = suggested(rounds, strategy, rules);
                REQUIRE(suggestion.split.guess == decision->guess);
                CHECK(suggestion.split.codes == decision->codes);
                CHECK_FALSE(suggestion.sampled);
                if (decision->guess == secret) break;
                rounds.push_back({decision->guess, score(secret, decision->guess)});
                decision = &*std::ranges::find(decision->children, rounds.back().clue, &Decision::clue);
            }
        }
    }
}

TEST_CASE("The coach gives each strategy's reason in a sentence") {
    CHECK(suggested({}, Strategy::Simple).reason ==
          "1111 is the lowest of the 1296 codes that are still possible.");
    CHECK(suggested({}, Strategy::Minimax).reason ==
          "1122 leaves at most 256 of the 1296 codes, and no guess does better.");
    CHECK(suggested({}, Strategy::Expected)
              .reason.starts_with("1123 leaves 185.27 of the 1296 codes on average"));
    CHECK(suggested({}, Strategy::Entropy).reason.starts_with("1234 earns a clue worth 3.057 bits"));
    CHECK(suggested({}, Strategy::Parts).reason.starts_with("1123 splits the 1296 codes into 14 parts"));
    CHECK(suggested({}, Strategy::Optimal).reason.starts_with("1123 leads to a win in 4.340 guesses"));
    CHECK(suggested(rounds_against({2, 2, 1, 1}, {{1, 1, 2, 2}}), Strategy::Entropy).reason ==
          "2211 is the only code that fits every clue.");
    CHECK(suggested(rounds_against({1, 1, 2, 6}, {{1, 1, 2, 2}}), Strategy::Minimax)
              .reason.starts_with("1223 cannot be the code, but it leaves at most 5 of the 20 codes"));
}

/// How many of a bar's tenths it was seen in while `work` ran. The work pauses often, as it does for a
/// browser.
template <class Work>
std::size_t tenths_seen(Work work) {
    static std::set<int> tenths;
    static const Progress* watched = nullptr;
    static std::mutex mutex;
    Progress progress([] {
        const std::scoped_lock lock(mutex);
        tenths.insert(static_cast<int>(10 * watched->fraction()));
    });
    tenths.clear();
    watched = &progress;
    REQUIRE(work(progress));
    watched = nullptr;
    CHECK(progress.fraction() == 1);
    return tenths.size();
}

TEST_CASE("The coach's progress bar moves while it thinks", "[threads]") {
    const Rules rules{.pegs = 4, .colours = 6};
    const std::vector<Round> rounds = rounds_against({6, 5, 4, 4}, {{1, 1, 2, 3}});
    for (const Strategy strategy : {Strategy::Minimax, Strategy::Entropy, Strategy::Optimal}) {
        CAPTURE(to_string(strategy));
        CHECK(tenths_seen([&](Progress& progress) { return suggest(rules, rounds, strategy, progress); }) >=
              5);
    }
    CHECK(tenths_seen(
              [&](Progress& progress) { return review(rules, rounds, Strategy::Optimal, progress); }) >= 5);
}

TEST_CASE("The coach says the same about games that differ only in the secret") {
    const std::vector<Code> guesses{{1, 1, 2, 2}, {3, 3, 4, 4}};
    const std::vector<Round> one = rounds_against({3, 5, 5, 6}, guesses);
    const std::vector<Round> other = rounds_against({6, 6, 5, 4}, guesses);
    CHECK(std::ranges::equal(Deduction::from({}, one).value().remaining(),
                             Deduction::from({}, other).value().remaining()));
    for (const Strategy strategy : all_strategies)
        CHECK(suggested(one, strategy) == suggested(other, strategy));
    CHECK(reviewed(one, Strategy::Entropy) == reviewed(other, Strategy::Entropy));
}

TEST_CASE("The coach says when it sampled, and still counts the whole split") {
    const Rules rules{.pegs = 6, .colours = 9};
    const std::vector<Round> rounds =
        rounds_against({2, 4, 7, 9, 9, 9}, {{1, 1, 2, 3, 4, 5}, {1, 2, 3, 6, 7, 8}}, rules);
    const Suggestion suggestion = suggested(rounds, Strategy::Minimax, rules);
    CHECK(suggestion.sampled);
    CHECK(suggestion.reason.contains("sample"));
    CHECK(suggestion.split ==
          split(Deduction::from(rules, rounds).value().remaining(), suggestion.split.guess));
    CHECK(suggestion.split.worst < suggestion.split.codes / 5);
}

TEST_CASE("The coach reviews each guess against the best one") {
    const std::vector<ReviewedGuess> entries =
        reviewed(rounds_against({2, 2, 1, 1}, {{6, 6, 6, 6}, {1, 1, 2, 2}, {3, 3, 3, 3}, {2, 2, 1, 1}}),
                 Strategy::Minimax);
    REQUIRE(entries.size() == 4);
    CHECK_FALSE(entries[0].as_good);
    CHECK(entries[0].best == suggested({}, Strategy::Minimax));
    CHECK(entries[0].codes_after == 625);
    CHECK(entries[0].comment ==
          "6666 leaves at most 625 of the 1296 codes, while 1122 leaves at most 256 of the 1296 codes.");
    CHECK(entries[1].played.codes == 625);
    CHECK(entries[1].codes_after == 1);
    CHECK_FALSE(entries[2].as_good);
    CHECK(entries[2].comment == "The clues already showed that the code was 2211.");
    CHECK(entries[3].as_good);
}

TEST_CASE("The coach's review accepts a twin of the best guess") {
    const Code secret{1, 2, 3, 4};
    CHECK(reviewed(rounds_against(secret, {{6, 5, 6, 5}}), Strategy::Minimax).front().as_good);
    CHECK(reviewed(rounds_against(secret, {{6, 5, 4, 3}}), Strategy::Entropy).front().as_good);
    CHECK(reviewed(rounds_against(secret, {{6, 5, 4, 4}}), Strategy::Optimal).front().as_good);
    CHECK_FALSE(reviewed(rounds_against(secret, {{6, 5, 4, 3}}), Strategy::Optimal).front().as_good);
}

TEST_CASE("The coach's review faults a guess that splits well but cannot win") {
    // The first two guesses leave 12 and 21.
    const Rules rules{.pegs = 2, .colours = 3};
    Progress progress;
    const std::vector<Round> rounds = rounds_against({2, 1}, {{3, 3}, {1, 1}, {1, 3}}, rules);
    const ReviewedGuess last = review(rules, rounds, Strategy::Parts, progress).value().back();
    CHECK_FALSE(last.as_good);
    CHECK(last.comment == "13 splits the codes as well as 12, but it could not have won.");
}

TEST_CASE("A cancelled coach gives no advice") {
    Progress progress;
    progress.cancel();
    for (const Strategy strategy : all_strategies) {
        CHECK_FALSE(suggest({}, {}, strategy, progress));
        CHECK_FALSE(review({}, rounds_against({1, 2, 3, 4}, {{1, 1, 2, 2}}), strategy, progress));
    }
}

TEST_CASE("A repeated round leaves the count as it was, and a cancelled deduction stops") {
    const Code secret{6, 3, 3, 2};
    std::vector<Round> rounds;
    for (const Code& guess : {Code{1, 1, 1, 1}, Code{1, 1, 1, 1}, Code{4, 4, 4, 4}, Code{1, 1, 1, 1}})
        rounds.push_back({guess, score(secret, guess)});
    const Deduction deduction = Deduction::from({}, rounds).value();
    CHECK(std::ranges::equal(deduction.counts(), std::array{1296, 625, 625, 256, 256}));
    CHECK(deduction.judge({4}).value().ruled_out_by == 3);

    Progress progress;
    progress.cancel();
    CHECK(Deduction::from({}, rounds, progress).error().message.contains("cancelled"));
}

TEST_CASE("Par over every secret adds up to the solver's total, and respects a limit") {
    const Rules rules{.pegs = 3, .colours = 4};
    KnownGuesses known;
    Progress progress;
    int total = 0;
    for (Digit first = 1; first <= 4; ++first)
        for (Digit second = 1; second <= 4; ++second)
            for (Digit third = 1; third <= 4; ++third)
                total += par(start(rules, {first, second, third}).value(), progress, known).value().turns;
    CHECK(total == solve(rules, {}, Strategy::Minimax, progress).value().total());
    KnownGuesses at_once;
    learn_every_guess(rules, progress, at_once);
    CHECK(at_once == known);
    CHECK(par(start({.rounds = 2}, {6, 3, 3, 2}).value(), progress, known).value().result == Result::Lost);
}

} // namespace
} // namespace glassbox::mastermind
