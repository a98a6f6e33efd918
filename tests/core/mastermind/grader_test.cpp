#include "core/mastermind/grader_student.hpp"
#include "mastermind/grader/grader.hpp"
#include "support/text/format.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::mastermind::grader {
namespace {

using namespace testing;

Grade grade_with(const Habits& habits, const Description& description = {}) {
    MastermindStudent student(habits);
    Progress progress;
    return grade(&student, description, progress);
}

/// Requires these checks, as in "win:fail", to be all that do not pass.
void expect(const Habits& habits, std::string_view expected, const Description& description = {}) {
    std::string summary;
    std::string details;
    for (const grading::Check& check : grade_with(habits, description).checks) {
        details += check.detail + '\n';
        if (check.outcome != grading::Outcome::Pass)
            summary +=
                text::format("{}{}:{}", summary.empty() ? "" : " ", check.name, to_string(check.outcome));
    }
    INFO(habits.opening << details);
    CHECK(summary == expected);
}

std::string in_a_sentence(const std::string& marks) {
    return text::format("{} in the wrong place, {} in the right place", std::ranges::count(marks, '#'),
                        std::ranges::count(marks, 'O'));
}

std::string with_a_total(const std::string& marks) {
    return text::format("Found: {}\nPlaced: {}", marks.size(), std::ranges::count(marks, 'O'));
}

std::string with_a_filler(std::string marks) {
    std::ranges::replace(marks, 'O', 'X');
    std::ranges::replace(marks, '#', 'O');
    marks.resize(4, '-');
    return marks;
}

std::string in_words(const std::string& marks) {
    std::string words;
    for (const char mark : marks) words += mark == 'O' ? "black " : "white ";
    return words;
}

std::vector<Habits> forms() {
    return {{},
            {.opening = "Guess my code of three digits from 0 to 9.\n",
             .symbols = "0123456789",
             .pegs = 3,
             .show = in_a_sentence},
            {.opening = "The colours are R, G, B, Y, W and P.\n",
             .symbols = "RGBYWP",
             .show = with_a_total,
             .rounds = 10},
            {.opening = "It says nothing.\n", .symbols = "012345", .show = with_a_filler, .rounds = 12},
            {.opening = "Five digits, 1-8\n", .symbols = "12345678", .pegs = 5, .show = in_words},
            {.opening = "Luck is out of reach. Digits 1-6\n", .obeys_draws = false},
            {.opening = "Code knacken\n", .prompt = "Dein Tipp: ", .cheer = [](int steps) {
                 return text::format("Geschafft nach {} Runden\n", steps);
             }}};
}

TEST_CASE("The grader passes a right program in any form, and fails a wrong one") {
    for (Habits habits : forms()) {
        expect(habits, "");
        habits.scorer = scores_secret_twice;
        expect(habits, "scoring:fail");
    }
}

TEST_CASE("A redrawn secret and a refused guess accuse nobody") {
    expect({.redraws_repeats = true}, "secret:warn");
    expect({.redraws_repeats = true, .refuses_repeats = true}, "secret:warn");
    // This bug needs a repeat to show, so under such rules it is none.
    expect({.scorer = scores_anywhere, .redraws_repeats = true, .refuses_repeats = true}, "secret:warn");
}

TEST_CASE("The grader's example is one that the program gets wrong, and its bug is named") {
    for (const Scorer scorer : {scores_anywhere, scores_secret_twice, scores_exact_again, scores_distinct,
                                scores_swapped, scores_by_position}) {
        const Grade found = grade_with({.scorer = scorer});
        REQUIRE(found.example);
        const std::string secret = found.example->alphabet.spell(found.example->secret->code);
        const checker::RoundReport& round = found.example->rounds.at(0);
        const std::string guess = found.example->alphabet.spell(*round.guess);
        CAPTURE(secret, guess);
        CHECK(round.printed == scorer(secret, guess));
        CHECK(round.right == scores_right(secret, guess));
        CHECK(found.bugs.size() == 1);
    }
}

TEST_CASE("Bugs are told apart over a large alphabet too") {
    CHECK(grade_with(
              {.opening = "Four digits from 0 to 9\n", .symbols = "0123456789", .scorer = scores_by_position})
              .bugs.size() == 1);
}

TEST_CASE("A bug that makes a wrong guess win is still named") {
    const Scorer swaps_are_exact = [](std::string secret, std::string guess) {
        std::string mended = guess;
        for (std::size_t i = 0; i < guess.size(); ++i)
            for (std::size_t j = 0; j < guess.size(); ++j)
                if (guess[i] == secret[j] && guess[j] == secret[i]) mended[i] = secret[i];
        return scores_right(std::move(secret), std::move(mended));
    };
    const Grade found = grade_with(
        {.scorer = swaps_are_exact, .wins = [&](const std::string& secret, const std::string& guess) {
             return swaps_are_exact(secret, guess) == "OOOO";
         }});
    REQUIRE(found.example);
    const std::string secret = found.example->alphabet.spell(found.example->secret->code);
    const checker::RoundReport& round = found.example->rounds.at(0);
    INFO(found.checks.at(2).detail);
    CHECK(round.printed == swaps_are_exact(secret, found.example->alphabet.spell(*round.guess)));
    CHECK(found.bugs.size() == 1);
}

TEST_CASE("A program that wins on any four marks fails the win, and not the scoring") {
    expect({.wins = [](const std::string& secret,
                       const std::string& guess) { return scores_right(secret, guess).size() == 4; }},
           "win:fail");
}

TEST_CASE("A program that gives the exact count alone fails") {
    expect({.show =
                [](const std::string& marks) {
                    return text::format("{} right", std::ranges::count(marks, 'O'));
                }},
           "scoring:fail");
}

TEST_CASE("Clues that are in colours alone accuse nobody") {
    const Grade found = grade_with({.show = [](const std::string& /*marks*/) { return "* * * *"; }});
    CHECK(verdict_of(found.checks) == grading::Verdict::Incomplete);
}

TEST_CASE("Other numbers beside the clue do not hide it") {
    expect({.show =
                [](const std::string& marks) {
                    std::string lines;
                    for (std::size_t debugging = 0; debugging < marks.size(); ++debugging)
                        lines += std::to_string(debugging) + '\n';
                    return lines + text::format("{}, {}", std::ranges::count(marks, 'O'),
                                                std::ranges::count(marks, '#'));
                }},
           "");
}

TEST_CASE("A seed that is asked for changes from run to run") {
    CHECK(set_up_answer("Enter a seed: ", 1) != set_up_answer("Enter a seed: ", 2));
}

TEST_CASE("An unknown and rare bug is caught too") {
    const Grade found = grade_with({.scorer = [](std::string secret, std::string guess) {
        const bool slips =
            std::ranges::count(secret, secret[0]) == 3 && guess[3] == secret[0] && guess[0] != secret[0];
        return scores_right(std::move(secret), std::move(guess)) + (slips ? "#" : "");
    }});
    CHECK(found.example);
    CHECK(found.bugs.empty());
}

TEST_CASE("Each fault beside the scoring costs its own check") {
    expect({.cheer = [](int steps) { return win_text(steps - 1); }}, "steps:fail");
    expect({.cheer = [](int /*steps*/) { return "You win!\n"; }}, "steps:warn");
    expect({.plays_on = true}, "win:fail");
    expect({.wins = [](const std::string& /*secret*/, const std::string& /*guess*/) { return false; }},
           "win:fail steps:unknown");
    expect({.checks_input = false}, "bad-input:warn end-of-input:warn");
    expect({.crashes_on = "665"}, "runs:fail");
    expect({.obeys_draws = false, .seeds = false}, "secret:fail");
    expect({.symbols = "0123456789", .drawn_from = "012345"}, "secret:fail");
    expect({.drawn_from = "012345"}, "secret:fail");
    expect({.drawn_from = "12345"}, "secret:fail");
}

TEST_CASE("A program that wins on three right digits fails the win") {
    const Grade found = grade_with({.wins = [](const std::string& secret, const std::string& guess) {
        return secret.starts_with(guess.substr(0, 3));
    }});
    CHECK(found.checks.at(3).outcome == grading::Outcome::Fail);
}

TEST_CASE("A program that cannot be driven is incomplete until it is described") {
    const Habits locked{.question = "Password? "};
    CHECK(verdict_of(grade_with(locked).checks) == grading::Verdict::Incomplete);
    expect(locked, "", {.answers = {"7"}});
}

} // namespace
} // namespace glassbox::mastermind::grader
