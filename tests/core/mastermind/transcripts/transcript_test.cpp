#include "core/mastermind/checks/scorers.hpp"
#include "mastermind/checks/bugs.hpp"
#include "mastermind/checks/search.hpp"

#include <catch2/catch_test_macros.hpp>

#include <bit>
#include <map>

namespace glassbox::mastermind::checks {
namespace {

using namespace testing;

std::map<std::string_view, Scorer> wrong_scorers() {
    return {{"anywhere", scores_anywhere},         {"secret-digit-twice", scores_secret_twice},
            {"exact-again", scores_exact_again},   {"distinct-only", scores_distinct},
            {"swapped", scores_swapped},           {"left-to-right", scores_left_to_right},
            {"position-order", scores_by_position}};
}

bool has(const GameReport& game, RemarkKind kind, std::string_view words = "") {
    return std::ranges::any_of(game.remarks, [&](const Remark& remark) {
        return remark.kind == kind && remark.text.contains(words);
    });
}

bool names(const GameReport& game, std::string_view id) {
    return std::ranges::contains(game.bugs, id, &KnownBug::id);
}

std::vector<std::string> random_guesses(Dice& dice, int count, const std::string& secret) {
    std::vector<std::string> guesses;
    while (std::ssize(guesses) < count)
        if (std::string guess = random_code(dice); guess != secret) guesses.push_back(std::move(guess));
    return guesses;
}

/// One game of a correct program, with refused guesses, that ends in any of four ways.
std::string correct_game(Dice& dice, const Rules& rules, const std::string& secret) {
    std::string text = "MasterMind\nEnter " + std::to_string(rules.pegs) + " digits (1 - " +
                       std::to_string(rules.colours) + ") separated by a space\n" + divider;
    const char* const statistics = "Games: 2   Won: 1   Steps: last 4, best 4, mean 4.0\n";
    const int ending = dice.below(4);
    const int rounds = 1 + dice.below(8);
    for (int number = 1; number <= rounds; ++number) {
        const bool wins = ending == 0 && number == rounds;
        const std::string guess = wins ? secret : random_code(dice, rules.pegs, rules.colours);
        std::string round = round_text(number, guess, scores_right(secret, guess));
        if (dice.below(5) == 0)
            round.insert(round.find("Enter"),
                         "Enter Guess: 1 x\nNot a guess: 'x' is not a digit from 1 to 6.\n");
        text += round;
        if (guess == secret) return text.append(win_text(number)).append(statistics);
    }
    if (ending == 1) text += "Out of rounds. The code was " + spaced(secret) + ".\n";
    if (ending == 2)
        text += "Round " + std::to_string(rounds + 1) + "\nEnter Guess: q\n" + divider +
                "You gave up. The code was " + spaced(secret) + ".\n";
    return text;
}

TEST_CASE("A correct program is never accused") {
    for (Seed seed = 0; seed < 3000; ++seed) {
        Dice dice(seed, Stream::Bot);
        const Rules rules{
            .pegs = 2 + dice.below(3), .colours = 2 + dice.below(8), .rng = Generator(seed % 4)};
        const std::string text = correct_game(dice, rules, to_string(deal(rules, seed)->setup)) +
                                 "Play again? (y/n): y\n\nSeed: 7\n" +
                                 correct_game(dice, rules, random_code(dice, rules.pegs, rules.colours));
        INFO(text);
        const Report seeded = try_check(text, {.seed = seed, .rng = rules.rng}).value();
        REQUIRE(seeded.games.size() == 2);
        for (const GameReport& game : seeded.games) {
            REQUIRE(game.verdict != Verdict::Wrong);
            // A lone blank clue shows nothing that could be read.
            if (game.rounds.size() > 1) REQUIRE((game.verdict == Verdict::Ok) == game.secret.has_value());
        }
        REQUIRE(verdict_of(try_check(text).value()) != Verdict::Wrong);
    }
}

TEST_CASE("Each wrong scorer is caught in exactly its wrong rounds, and named") {
    Dice dice(2, Stream::Bot);
    for (const auto& [id, scorer] : wrong_scorers()) {
        int caught = 0;
        for (int game = 0; game < 200; ++game) {
            const std::string secret = random_code(dice);
            std::vector<std::string> guesses = random_guesses(dice, 6, secret);
            guesses.push_back(secret);
            std::vector<int> wrong;
            for (int at = 0; at < std::ssize(guesses); ++at)
                if (scorer(secret, guesses[at]) != scores_right(secret, guesses[at])) wrong.push_back(at + 1);

            const std::string text = play(scorer, secret, guesses);
            INFO(text);
            const GameReport report = check_game(text);
            REQUIRE(wrong_rounds(report) == wrong);
            REQUIRE(report.verdict == (wrong.empty() ? Verdict::Ok : Verdict::Wrong));
            REQUIRE(names(report, id) == !wrong.empty());
            caught += wrong.empty() ? 0 : 1;
        }
        CHECK(caught > 20);
    }
}

TEST_CASE("A wrong round comes with the right clue and a reason for each digit") {
    const GameReport game = check_game(play(scores_anywhere, "6332", {"1234", "2211"}), with_secret("6332"));
    const RoundReport& round = game.rounds.at(1);
    CHECK(round.line == 9);
    CHECK(round.printed == "##");
    CHECK(round.right == "#");
    CHECK(explain_wrong_clue(game.secret->code, *round.guess, *round.printed, game.alphabet)
              .contains("already earned"));
    CHECK(has(game, RemarkKind::Diagnosis, "Several"));
    CHECK(has(game, RemarkKind::Fix, "cross it off"));
}

TEST_CASE("A clue that no known bug prints is wrong, with no bug named") {
    const GameReport game = check_game(round_text(1, "1111", "OO"), with_secret("6332"));
    CHECK(game.verdict == Verdict::Wrong);
    CHECK(game.bugs.empty());
}

TEST_CASE("A loop that prints as it goes is told about both of its bugs") {
    const GameReport game = check_game(round_text(1, "3333", "#OO#"), with_secret("6332"));
    CHECK(names(game, "anywhere"));
    CHECK(has(game, RemarkKind::Fix, "a # is printed before an O"));
}

TEST_CASE("With no secret, the contradiction named is a smallest one") {
    constexpr int rounds = 6;
    Dice dice(3, Stream::Bot);
    std::set<int> sizes;
    for (int trial = 0; trial < 40; ++trial) {
        const std::string secret = random_code(dice);
        const std::vector<std::string> guesses = random_guesses(dice, rounds, secret);

        // By brute force: the sets of rounds, as bits, that some code fits.
        std::set<unsigned> fitted;
        for (int index = 0; index < 1296; ++index) {
            std::string code;
            for (int rest = index; code.size() < 4; rest /= 6) code += static_cast<char>('1' + (rest % 6));
            unsigned set = 0;
            for (unsigned at = 0; at < rounds; ++at)
                if (scores_right(code, guesses[at]) == scores_anywhere(secret, guesses[at])) set |= 1U << at;
            fitted.insert(set);
        }
        const auto contradicts = [&](unsigned set) {
            return std::ranges::none_of(fitted, [&](unsigned fit) { return (fit & set) == set; });
        };

        const GameReport game = check_game(play(scores_anywhere, secret, guesses));
        if (game.secret) continue;
        REQUIRE(game.verdict == (contradicts((1U << rounds) - 1) ? Verdict::Wrong : Verdict::Incomplete));
        if (game.verdict != Verdict::Wrong) continue;
        unsigned named = 0;
        for (const int number : wrong_rounds(game)) named |= 1U << (number - 1);
        REQUIRE(contradicts(named));
        for (unsigned set = 1; set < 1U << rounds; ++set)
            if (std::popcount(set) < std::popcount(named)) REQUIRE_FALSE(contradicts(set));
        CHECK(names(game, "anywhere"));
        sizes.insert(std::popcount(named));
    }
    CHECK(sizes.size() >= 3);
}

TEST_CASE("A search stops at its budget, and a check when it is cancelled") {
    const std::vector<Evidence> evidence{{.guess = {1, 1, 1, 1}, .printed = "O"}, {.guess = {1, 1, 1, 1}}};
    Progress progress;
    Budget small(100, progress);
    Budget ample(100'000, progress);
    CHECK(find_fit(evidence, {}, small).fit == Fit::GaveUp);
    CHECK(smallest_contradiction(evidence, 2, {}, small).empty());
    CHECK(find_fit(evidence, {}, ample).fit == Fit::NoCode);
    progress.cancel();
    CHECK(find_fit(evidence, {}, ample).fit == Fit::GaveUp);
    CHECK_FALSE(check_transcript(round_text(1, "1234", "O"), {}, progress));
}

TEST_CASE("A wrong step count, an unnoticed win and a false win are faults") {
    const std::string won = title() + round_text(1, "1234", "O#") + round_text(2, "6332", "OOOO");
    CHECK(check_game(won).verdict == Verdict::Ok);
    for (const int steps : {1, 3}) CHECK(has(check_game(won + win_text(steps)), RemarkKind::WrongStepCount));

    CHECK(has(check_game(won + "Round 3\nEnter Guess: "), RemarkKind::UnnoticedWin, "round 2"));
    const GameReport went_on = check_game(won + round_text(3, "1111", ""));
    CHECK(as_record(went_on).value().back().value == "1234,6332,");

    CHECK(has(check_game(round_text(1, "2336", "OO##") + win_text(1), with_secret("6332")),
              RemarkKind::FalseWin));
}

TEST_CASE("A seed gives the secret only together with its generator") {
    const std::string unfinished = play(scores_right, "1164", {"1234"});
    CHECK(check_game(unfinished, {.seed = 42, .rng = Generator::Glibc}).secret->code == Code{1, 1, 6, 4});
    CHECK(check_game("Seed: 42\n" + unfinished, {.rng = Generator::Glibc}).verdict == Verdict::Ok);
    CHECK(check_game("Seed: 42\n" + unfinished).verdict == Verdict::Incomplete);

    const GameReport misled = check_game(play(scores_right, "1164", {"1234", "1164"}), {.seed = 42});
    CHECK(has(misled, RemarkKind::Note, "may be correct"));
}

TEST_CASE("The telling pairs tell every scorer from every other") {
    const std::vector<TellingPair> pairs = telling_pairs(Repeats::Allowed);
    CHECK(pairs.size() <= 5);
    std::map<std::string_view, std::string> printed_by;
    std::string right;
    for (const TellingPair& pair : pairs) {
        const std::string secret = to_string(pair.secret);
        const std::string guess = to_string(pair.guess);
        CHECK(pair.right == scores_right(secret, guess));
        right += pair.right + ',';
        for (const KnownBug& bug : known_bugs()) {
            const auto symptom = std::ranges::find(pair.symptoms, &bug, &Symptom::bug);
            const Marks printed = symptom == pair.symptoms.end() ? pair.right : symptom->printed;
            if (wrong_scorers().contains(bug.id)) CHECK(printed == wrong_scorers().at(bug.id)(secret, guess));
            printed_by[bug.id] += printed + ',';
        }
    }
    std::set<std::string> different{right};
    for (const auto& [id, printed] : printed_by) different.insert(printed);
    CHECK(different.size() == known_bugs().size() + 1);
}

TEST_CASE("The pairs with no repeat in the secret expose every bug that such a secret can") {
    std::set<const KnownBug*> exposed;
    for (const TellingPair& pair : telling_pairs(Repeats::NotInSecret)) {
        CHECK(std::set(pair.secret.begin(), pair.secret.end()).size() == 4);
        CHECK(pair.right == scores_right(to_string(pair.secret), to_string(pair.guess)));
        for (const Symptom& symptom : pair.symptoms) exposed.insert(symptom.bug);
    }
    for (const KnownBug& bug : known_bugs()) {
        bool can_show = false;
        for (std::optional<Code> guess = first_code({}); guess; guess = code_after(*guess, {}))
            can_show |= printed_with(bug, {1, 2, 3, 4}, *guess) != scores_right("1234", to_string(*guess));
        CAPTURE(bug.id);
        CHECK(exposed.contains(&bug) == can_show);
    }
}

TEST_CASE("The bugs of public programs are named") {
    const auto check = [](const std::string& secret, const std::string& guess, const std::string& clue) {
        return check_game(round_text(1, guess, clue) + round_text(2, secret, "OOOO") + win_text(2));
    };
    CHECK(names(check("1234", "5516", ""), "repeats-subtracted"));
    CHECK(names(check("1123", "3212", "##"), "guessed-twice"));
    CHECK(names(check("1234", "2156", "OO"), "swap-is-exact"));
}

TEST_CASE("A report says how much was tested, and one winning guess proves nothing") {
    const GameReport lucky = check_game(play(scores_anywhere, "6332", {"6332"}));
    CHECK(lucky.verdict == Verdict::Incomplete);
    CHECK(summary(lucky) == "one winning guess proves nothing");

    const GameReport weak = check_game(play(scores_right, "1234", {"5566", "1234"}));
    const GameReport strong = check_game(play(scores_right, "1123", {"1313", "2211", "1123"}));
    CHECK(summary(weak).starts_with("2 clues checked"));
    CHECK(summary(strong).starts_with("3 clues checked"));
    CHECK(count_bugs_ruled_out(weak) == 0);
    CHECK(count_bugs_ruled_out(strong) > 8);
}

TEST_CASE("The rarer bugs print what their loops would") {
    CHECK(names(check_game(round_text(1, "3111", "##"), with_secret("6332")), "guess-digit-twice"));
    CHECK(names(check_game(round_text(1, "3311", "O###"), with_secret("6332")), "every-pair"));
    CHECK(names(check_game(round_text(1, "2212", "O#"), with_secret("6332")), "one-pass"));
    CHECK(names(check_game(round_text(1, "3113", "#"), with_secret("6332")), "distinct-leftovers"));
}

} // namespace
} // namespace glassbox::mastermind::checks
