#include "glassbox/random/pcg32.hpp"
#include "helpers/both_games.hpp"
#include "lessons/file.hpp"
#include "lessons/lesson.hpp"
#include "support/unicode.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace glassbox;
using namespace glassbox::lessons;

namespace {

constexpr std::string_view start = "lesson: 1\ntitle: T\nrecord: game=mastermind seed=2930 moves=1234,3333\n";

constexpr std::string_view sample = R"(# For week 3.
lesson: 1
title: Zoë's 100% ## lesson
record: game=mastermind seed=2930
  moves=1234,3333
step: turn 1 # a comment
show: Code, timeline
mark: clue 1, draw 2, 3
note: It earns O # and
  goes on.
note: Again.
predict: And now?
why: Because.

record: https://example.edu/g.html#game=roadster&seed=2930&moves=ww
step: end
ask: Where is he?
field: elon
choice: A1
choice: e7
)";

Expected<Lesson> read(std::string_view text) {
    return read_lesson(text, testing::both_tutors());
}

std::string with_line_ends(std::string_view ending) {
    std::string text;
    for (const char c : sample) text += c == '\n' ? std::string(ending) : std::string(1, c);
    return text;
}

} // namespace

TEST_CASE("A lesson is read, and the engine works out its answers", "[lesson]") {
    const Lesson lesson = read(sample).value();
    CHECK(lesson.title == "Zoë's 100% ## lesson");
    REQUIRE(lesson.steps.size() == 2);
    const lessons::Step& first = lesson.steps.front();
    CHECK(first.note == std::vector<std::string>{"It earns O # and goes on.", "Again."});
    CHECK(listed(first.marks) == "clue 1, draw 2, draw 3");
    Scene scene(first, testing::both_tutors());
    CHECK(listed(scene.all_shown(first)) == "code, dice, reveal, timeline");
    CHECK(scene.quiz(first.question)->answer == "O O");
    CHECK(scene.quiz(first.question)->choices.size() == 14);
    CHECK(scene.value_of("possible") == "252");
    CHECK(Scene(lesson.steps.back(), testing::both_tutors()).quiz(lesson.steps.back().question)->right == 1);
}

TEST_CASE("A lesson reads the same however it was saved or pasted", "[lesson]") {
    const std::string text = GENERATE(with_line_ends("\r\n"), with_line_ends("\r"), with_line_ends("  \n\n"),
                                      with_line_ends("\n    "), "> " + with_line_ends("\n> "),
                                      "\xEF\xBB\xBF" + std::string(sample),
                                      "Lesson: week 3\n```text\n" + std::string(sample) + "```\nSee you: all",
                                      write_lesson(read(sample).value()));
    CAPTURE(text);
    CHECK(read(text) == read(sample).value());
}

TEST_CASE("A mistake in a lesson is reported with its line", "[lesson]") {
    const auto [rest, error] = GENERATE(table<std::string, std::string>(
        {{"", "line 3: the lesson needs a step:"},
         {"note: early", "line 4: note: belongs under a step:"},
         {"step: turn 3", "line 4: a step of this record is at start, end, or turn 0 to 2, not 'turn 3'"},
         {"step: 1\nntoe: x", "line 5: unknown key 'ntoe'"},
         {"step: 1\nnote x", "line 5: expected a key and a colon, not 'note x'"},
         {"step: 1\nnote: x\nstep turn 2", "line 6: expected a key and a colon"},
         {"step: 1\nshow: room", "line 5: show must be"},
         {"step: 1\nmark: clue 2", "line 5: there is no 'clue 2' to mark at turn 1"},
         {"step: 2\npredict: ?", "line 5: there is no clue to predict"},
         {"step: 1\nask: ?\nchoice: a", "line 5: this question needs answer:"},
         {"step: 1\nask: ?\nanswer: 2\nchoice: a", "line 6: answer, the number of the right choice, must"},
         {"step: 1\nask: ?\nchoice: 1111\nfield: secret",
          "line 7: no choice is the right one: at turn 1, secret is 6 3 3 2"},
         {"step: 1\nmove: ?\npredict: ?", "line 6: this step has a question already"},
         {"step: 1\nmove: ?\nchoice: a", "line 6: choice: belongs under ask:"},
         {"record: game=mastermind secret=1111 moves=1111\nstep: end\nmove: ?",
          "line 6: there is no move to make"},
         {"record: game=mastermind seed=1\n  pegs=9", "line 5: pegs must"},
         {"step: 1\nnote: " + std::string(1001, 'a'), "line 5: one paragraph has at most 1000 bytes"}}));
    const std::string message = read(std::string(start) + rest).error().message;
    CHECK(message.substr(0, error.size()) == error);
}

TEST_CASE("A lesson needs its version, and a newer one is refused as such", "[lesson]") {
    CHECK(read("title: T\n").error().message == "line 1: a lesson starts with the line 'lesson: 1'");
    CHECK(read("lesson: 2\nsong: x")
              .error()
              .message.starts_with("line 1: this lesson is from a newer version"));
}

TEST_CASE("Any text survives being written, even where the indentation is lost", "[lesson]") {
    constexpr std::array words{"#",  "note:", "step", ":",         "word:",         ">",      "```",
                               "--", "é",     "%s",   "lesson: 1", "a-longer-word", "\x1b[2J"};
    Pcg32 chance(1, 1);
    Lesson lesson = read(sample).value();
    for (int trial = 0; trial < 200; ++trial) {
        std::string typed;
        for (int word = 0; word < 60; ++word)
            typed.append(words.at(chance.next() % words.size())).append(" ");
        lesson.title = lesson.steps.front().note.front() = text::single_spaced(text::decode(typed));
        std::string written = write_lesson(lesson);
        CAPTURE(written);
        REQUIRE_FALSE(written.contains('\x1b'));
        REQUIRE(read(written) == lesson);
        for (std::size_t at = 0; (at = written.find("\n  ", at)) != std::string::npos;)
            written.erase(at + 1, 2);
        REQUIRE(read(written) == lesson);
    }
}

TEST_CASE("A lesson is refused if its text is not UTF-8, but not for a comment", "[lesson]") {
    CHECK(read(std::string(start) + "step: 0\nnote: \x8A\xE1rka").error().message ==
          "line 5: the lesson is not UTF-8: save it as UTF-8");
    CHECK(read(std::string(start) + "step: 0 # \x8A\xE1rka"));
}
