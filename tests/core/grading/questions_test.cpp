#include "grading/questions.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace glassbox::grading;

TEST_CASE("The question is the last line with words", "[grading]") {
    CHECK(question_on("Title\n  Your Name?\n-----\n> ") == "your name?");
    CHECK(question_on("***\n").empty());
}

TEST_CASE("A key is found before or after its meaning", "[grading]") {
    CHECK(key_for("Enter 1 if you want to play again, enter 0 to exit.", {"play"}) == "1");
    CHECK(key_for("Enter 1 if you want to play again, enter 0 to exit.", {"exit"}) == "0");
    CHECK(key_for("Help (h), Quit (X): ", {"quit"}) == "X");
    CHECK(key_for("1) Play\n2) Quit\nChoice: ", {"quit"}) == "2");
    CHECK(key_for("Hit 's' for a new game", {"new"}) == "s");
    CHECK_FALSE(key_for("Let's play a game", {"play", "game"}));
}

TEST_CASE("Yes and no are said as the screen offers them", "[grading]") {
    const auto both = [](std::string_view screen) {
        return agree(screen, true) + " " + agree(screen, false);
    };
    CHECK(both("Again? (Y/N) ") == "Y N");
    CHECK(both("Again? yes/no") == "yes no");
    CHECK(both("Again? 1 for yes, 0 for no") == "1 0");
    CHECK(both("Again? yes (1) or no (2)") == "1 2");
    CHECK(both("Again?\n1. Yes\n2. No\n") == "1 2");
    CHECK(both("Continue? (1 to quit, 0 to continue)") == "0 1");
    CHECK(both("Again?") == "y n");
    CHECK(both("") == "y n");
}

TEST_CASE("The usual questions are answered so as to play", "[grading]") {
    CHECK(usual_answer("Press Enter to begin") == "");
    CHECK(usual_answer("Type any number to go on: ") == "1");
    CHECK(usual_answer("What is your name? ") == "Ada");
    CHECK(usual_answer("Show the rules? (y/n) ") == "n");
    CHECK(usual_answer("Would you like to quit? (1 for true, 2 for false)") == "2");
    CHECK(usual_answer("1. How to play\n2. Play\n3. Quit\n> ") == "2");
    CHECK(usual_answer("1. Easy\n2. Normal\n3. Hard\n> ") == "2");
    CHECK(usual_answer("Are you ready?") == "y");
}

TEST_CASE("A story is no question", "[grading]") {
    CHECK_FALSE(usual_answer("Your eyes are already used to the dark."));
    CHECK_FALSE(usual_answer("P - player\nYour turn: "));
    CHECK_FALSE(usual_answer("6) Once the game is over you will be asked to play again.\nYour turn: "));
}
