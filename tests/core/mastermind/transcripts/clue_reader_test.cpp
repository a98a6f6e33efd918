// The form of a program's guesses and clues is worked out from its text.
#include "core/mastermind/checks/scorers.hpp"
#include "helpers/scratch_folder.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include <fstream>

namespace glassbox::mastermind::checks {
namespace {

using namespace testing;

/// What a program knows when it prints a clue.
struct Turn {
    int number = 0;
    std::string guess;
    std::size_t exact = 0;
    std::size_t misplaced = 0;
};

struct Form {
    std::string (*answer)(const Turn&) = nullptr;
    std::string_view reading;
};

std::string times(std::size_t count, std::string_view mark) {
    std::string all;
    for (; count > 0; --count) all += mark;
    return all;
}

std::vector<Form> forms() {
    using text::format;
    return {
        {[](const Turn& t) { return times(t.exact, "X") + times(t.misplaced, "O"); },
         "X is exact, O is misplaced"},
        {[](const Turn& t) { return times(t.misplaced, "w ") + times(t.exact, "b "); },
         "b is exact, w is misplaced"},
        {[](const Turn& t) {
             return "Hint: " + times(t.exact, "+") + times(t.misplaced, "-") +
                    times(4 - t.exact - t.misplaced, ".");
         },
         "+ is exact, - is misplaced"},
        {[](const Turn& t) { return times(t.exact, "●") + times(t.misplaced, "○"); },
         "● is exact, ○ is misplaced"},
        {[](const Turn& t) { return times(t.exact, "black ") + times(t.misplaced, "white "); },
         "each 'black' is exact, each 'white' is misplaced"},
        {[](const Turn& t) { return spaced(marks(t.exact, t.misplaced)); }, "O is exact, # is misplaced"},
        {[](const Turn& t) { return format("{}A{}B", t.exact, t.misplaced); },
         "the number by 'a' is exact, the number by 'b' is misplaced"},
        {[](const Turn& t) { return format("Black: {}, White: {}", t.exact, t.misplaced); },
         "the number by 'black' is exact, the number by 'white' is misplaced"},
        {[](const Turn& t) { return format("{} {}", t.misplaced, t.exact); },
         "the second number is exact, the first number is misplaced"},
        {[](const Turn& t) { return format("{} bien placés, {} mal placés", t.exact, t.misplaced); },
         "the number by 'bien placés' is exact, the number by 'mal placés' is misplaced"},
        {[](const Turn& t) { return format("Found: {}\nPlaced: {}", t.exact + t.misplaced, t.exact); },
         "the number by 'placed' is exact, the number by 'found' is exact and misplaced together"},
        {[](const Turn& t) {
             return format("{} to go. {} bulls and {} cows", 8 - t.number, t.exact, t.misplaced);
         },
         "the number by 'bulls' is exact, the number by 'cows' is misplaced"},
        {[](const Turn& t) { return format("| {} | {} | {} |", spaced(t.guess), t.exact, t.misplaced); },
         "the first number is exact, the second number is misplaced"},
    };
}

std::string play_in(const Form& form, Scorer scorer, const std::string& secret,
                    const std::vector<std::string>& guesses) {
    std::string text;
    int number = 0;
    for (const std::string& guess : guesses) {
        const std::string clue = scorer(secret, guess);
        const auto exact = static_cast<std::size_t>(std::ranges::count(clue, 'O'));
        text += text::format("Your move: {}\n{}\n", guess,
                             form.answer({++number, guess, exact, clue.size() - exact}));
    }
    return text + "You win!\n";
}

TEST_CASE("Each stored transcript gets its verdict") {
    std::ifstream lines(GLASSBOX_TEST_DATA "/transcripts.jsonl");
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const nlohmann::json example = nlohmann::json::parse(line);
        INFO(line);
        const GameReport game = check_game(example.at("text"));
        CHECK(to_string(game.verdict) == example.at("verdict").get<std::string>());
        if (example.contains("wrong_rounds"))
            CHECK(wrong_rounds(game) == example.at("wrong_rounds").get<std::vector<int>>());
    }
    CHECK(count >= 17);
}

TEST_CASE("A right transcript is never wrong, and a wrong one never ok") {
    int count = 0;
    for (const std::filesystem::directory_entry& file :
         std::filesystem::directory_iterator(GLASSBOX_TEST_DATA "/transcripts")) {
        const std::string name = file.path().filename().string();
        INFO(name);
        const GameReport game = check_game(contents_of(file));
        CHECK(game.verdict != (name.starts_with("right") ? Verdict::Wrong : Verdict::Ok));
        if (name == "wrong-left-to-right.txt") CHECK(game.bugs.at(0)->id == "left-to-right");
        ++count;
    }
    CHECK(count >= 11);
}

TEST_CASE("Each form of clue is worked out and described, and a bug is found in it") {
    const std::vector<std::string> guesses{"1234", "1145", "3333", "2363", "6323", "6332"};
    for (const Form& form : forms()) {
        const std::string text = play_in(form, scores_right, "6332", guesses);
        INFO(text);
        const Report right = try_check(text).value();
        CHECK(right.reading == form.reading);
        CHECK(verdict_of(right) == Verdict::Ok);
        CHECK(wrong_rounds(check_game(play_in(form, scores_anywhere, "6332", guesses))) == std::vector{3});
    }
}

/// One won game in some form. Where there is a `slip`, that round has another clue than the right one.
std::string random_transcript(Dice& dice, int rounds, std::optional<int> slip) {
    const Form form = forms().at(dice.below(static_cast<int>(forms().size())));
    const std::array<std::string, 5> prompts{"Round {}\nEnter Guess: ", "Guess {}: ", "> ", "Your guess:\n",
                                             "第 {} 回合\n請輸入："};
    const std::array<std::string, 4> cheers{"You win in {} steps!\n", "You won!\n",
                                            "Congratulations! You win! You used {} of 10.\n", "Bravo !\n"};
    const std::string& prompt = prompts.at(dice.below(prompts.size()));
    const bool spaces = dice.below(2) == 0;
    const bool scores_the_win = dice.below(4) > 0;
    const std::string secret = random_code(dice);
    std::string text = "Welcome to Mastermind!\n";
    for (int round = 1; round <= rounds; ++round) {
        std::string guess = secret;
        while (round < rounds && guess == secret) guess = random_code(dice);
        const Clue right = tally(scores_right(secret, guess));
        Clue clue = right;
        while (round == slip && clue == right) clue = tally(scores_right(random_code(dice), guess));
        text +=
            text::replace_all(prompt, "{}", std::to_string(round)) + (spaces ? spaced(guess) : guess) + '\n';
        if (round < rounds || scores_the_win)
            text += form.answer({round, guess, static_cast<std::size_t>(clue.exact),
                                 static_cast<std::size_t>(clue.misplaced)}) +
                    '\n';
    }
    return text + text::replace_all(cheers.at(dice.below(cheers.size())), "{}", std::to_string(rounds));
}

TEST_CASE("Of 2,000 right transcripts none is accused, and of 2,000 with one wrong clue none is ok") {
    constexpr int each = 2000;
    Dice dice(4, Stream::Bot);
    int judged = 0;
    for (const bool has_slip : {false, true})
        for (int game = 0; game < each; ++game) {
            const int rounds = 3 + dice.below(6);
            const std::optional<int> slip =
                has_slip ? std::optional(1 + dice.below(rounds - 1)) : std::nullopt;
            const std::string text = random_transcript(dice, rounds, slip);
            INFO(text);
            const GameReport report = check_game(text);
            REQUIRE(report.verdict != (has_slip ? Verdict::Ok : Verdict::Wrong));
            if (report.verdict == Verdict::Wrong) REQUIRE(std::ranges::contains(wrong_rounds(report), slip));
            judged += report.verdict == Verdict::Incomplete ? 0 : 1;
            // Nor may a right game be accused when it breaks off.
            const Expected<Report> part = try_check(text.substr(0, text.find('\n', text.size() / 2) + 1));
            if (part && !has_slip) REQUIRE(verdict_of(*part) != Verdict::Wrong);
        }
    CHECK(judged >= 2 * each * 4 / 5);
}

TEST_CASE("The alphabet and the length come from the guesses") {
    const auto read_as = [](const std::string& first, const std::string& secret) {
        const Report report =
            try_check(text::format("Guess: {}\nO #\nGuess: {}\nYou win!\n", first, secret)).value();
        CHECK(verdict_of(report) == Verdict::Ok);
        return describe_reading(report, report.games.front());
    };
    CHECK(read_as("0 1 9", "0 9 5").starts_with("3 digits from 0 to 9;"));
    CHECK(read_as("112222", "134561").starts_with("6 digits from 1 to 6;"));
    CHECK(read_as("RRGG", "rgby").starts_with("4 of R, G, b and y;"));
    CHECK(read_as("red, red, blue", "red blue pink").starts_with("3 of red, blue and pink;"));
}

TEST_CASE("The sheet's marks keep their meaning, though the opposite would make the program right") {
    const Report report = try_check(play(scores_swapped, "6332", {"1234", "3363", "6332"})).value();
    CHECK(report.reading == "O is exact, # is misplaced");
    CHECK(verdict_of(report) == Verdict::Wrong);
}

TEST_CASE("A redrawn board gives each guess the clue of its own row") {
    std::string text;
    std::string board;
    for (const char* const row :
         {"1 2 3 4 | BW", "1 1 4 5 |", "3 3 3 3 | BBWW", "2 3 6 3 | BWWW", "6 3 3 2 | BBBB"}) {
        board.append(row).append("\n");
        text += text::format("Guess: {}\n{}", std::string_view(row).substr(0, 7), board);
    }
    CHECK(wrong_rounds(check_game(text + "You win!\n")) == std::vector{3});
}

TEST_CASE("A transcript with no misplaced count by design is not accused of lacking one") {
    const std::string text = "Secret: 1234\nGuess: 1243\n2 right\nGuess: 1234\n4 right\n";
    CHECK(verdict_of(try_check(text, {.declared = {.exact = "right", .has_second = false}}).value()) ==
          Verdict::Incomplete);
}

TEST_CASE("When no clue can be read, the report says that") {
    const GameReport game = check_game("Guess: 1234\nWarm\nGuess: 1356\nWarmer\n");
    CHECK(game.verdict == Verdict::Incomplete);
    CHECK(summary(game) == "no clue could be read");
    for (const Remark& remark : game.remarks) CHECK_FALSE(remark.text.contains("secret is not known"));
}

} // namespace
} // namespace glassbox::mastermind::checks
