#include "glassbox/random/pcg32.hpp"
#include "helpers/both_games.hpp"
#include "lessons/file.hpp"
#include "lessons/lesson.hpp"
#include "lessons/library.hpp"
#include "support/text.hpp"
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

constexpr std::string_view c_program = "program: seed=7\n```c\nint main() {\n}\n```\n";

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

TEST_CASE("A note keeps its code exactly, and every word", "[lesson]") {
    using Note = std::vector<std::string>;
    const auto [typed, note] = GENERATE(table<std::string, Note>(
        {{"A\n  ```cpp\n  #if X\n\n  \tstep: “1” \n  ```\n  B",
          {"A\n```cpp\n#if X\n\n\tstep: “1” \n```", "B"}},
         {"A\n```\n  # x\nnote: y\n--\n```", {"A\n```\n  # x\nnote: y\n--\n```"}},
         {"```c\n  x\n    y\n  ```", {"\n```c\nx\n  y\n```"}},
         {"A\n  ~~~\nx\n  ```\n  ~~~", {"A\n````\nx\n  ```\n````"}},
         {"It needs\n#include <ctime>\nat the top.", {"It needs #include <ctime> at the top."}},
         {"A\n# is misplaced\n--\nB\n# comment\n#note: off", {"A # is misplaced -- B"}},
         {"Think, and\n  answer: how many?", {"Think, and answer: how many?"}},
         // Code as the editor of release 2 saved it.
         {"```\nnote: x\nnote: ```\nnote: ```c y;\n  z; ```", {"```", "x", "```", "```c y; z; ```"}}}));
    const std::string text = std::string(start) + "step: 1\nnote: " + typed + "\nstep: 2\n";
    for (const std::string& pasted :
         {text, "Look:\n```\n" + text + "```\nRun it:\n```\nglassbox a.glassbox\n```", "```" + text + "```",
          "See #3: ```\n" + text + "``` Thanks", text + "```",
          "> " + text::replace_all(text, "\n", "\r\n> ") + "\n-- \nNote: a signature"}) {
        CAPTURE(pasted);
        const Lesson lesson = read(pasted).value();
        CHECK(lesson.steps.size() == 2);
        CHECK(lesson.steps.front().note == note);
        CHECK(read(write_lesson(lesson)) == lesson);
    }
}

TEST_CASE("A question may hold code and be indented, and lines count on through a step", "[lesson]") {
    const lessons::Step step =
        read(std::string(start) + "step: 1\nmark: line 1, 3\nnote:\n```\na\n\n```\n"
                                  "ask: Q\n  ```\n  b\n  ```\n  choice:\n  choice: x\n  answer: 2\n")
            .value()
            .steps.front();
    CHECK(listed(step.marks) == "line 1, line 3");
    CHECK(step.question ==
          Question{.kind = Question::Kind::Choice, .text = "Q\n```\nb\n```", .choices = {"x"}});
}

TEST_CASE("Saving keeps comments in their places, and a link leaves them out", "[lesson]") {
    const Lesson lesson = read("By Zoe\nlesson: 1\ntitle: T\nrecord: game=roadster seed=1\n"
                               "record: game=mastermind seed=1 # easy\nstep: 0 # first\nask: Q\nchoice: a\n"
                               "# the trap\nchoice: b\nanswer: 1 # sure\n# done")
                              .value();
    CHECK(write_lesson(lesson) ==
          "# By Zoe\nlesson: 1\ntitle: T\n\n# record: game=roadster seed=1\n# easy\n# first\n"
          "record: game=mastermind seed=1\n\nstep: turn 0\nask: Q\nchoice: a\n"
          "# the trap\nchoice: b\n# sure\nanswer: 1\n\n# done\n");
    const Tutors tutors = testing::both_tutors();
    CHECK_FALSE(write_lesson(read_lesson_or_link('#' + write_fragment(lesson, tutors), tutors)->lesson)
                    .contains('#'));
}

TEST_CASE("A file of any lines is refused, or else saved with every word", "[lesson]") {
    constexpr std::array lines{"note: @",
                               "note: @",
                               "@",
                               "  @",
                               "# @",
                               "#@",
                               "  # @",
                               "  answer: @",
                               "step: 1 # @",
                               "",
                               "```",
                               "  ```",
                               "  ```\n  @\n\n  step: @\n  ```",
                               "```\n\t#@\n```",
                               "note: ```",
                               "--",
                               "> @",
                               "ask: @\n# @\nwhy: @",
                               "record: game=mastermind seed=1 moves=1111 # @",
                               "show: # @"};
    Pcg32 chance(2, 1);
    int opened = 0;
    for (int trial = 0; trial < 1000; ++trial) {
        std::string text = (trial % 2 == 0 ? "```\n" : "") + std::string(start) + "step: 0\nnote: a\n";
        for (int line = 0; line < 6; ++line) text.append(lines.at(chance.next() % lines.size())).append("\n");
        if (trial % 2 == 0) text += "```\n";
        int words = 0;
        for (std::size_t at = 0; (at = text.find('@')) != std::string::npos;)
            text.replace(at, 1, text::format("w{}w", words++));
        const Expected<Lesson> lesson = read(text);
        if (!lesson) continue;
        ++opened;
        const std::string saved = write_lesson(*lesson);
        CAPTURE(text, saved);
        for (int word = 0; word < words; ++word) REQUIRE(saved.contains(text::format("w{}w", word)));
        REQUIRE(read(saved) == *lesson);
        REQUIRE(text::split(write_lesson(*read(saved))) == text::split(saved));
    }
    CHECK(opened > 300);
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
         {"step: 1\nmark: line 1", "line 5: there is no 'line 1' to mark, as this step has 0 lines of code"},
         {"step: 1\nnote: a\n```\nx\nstep: 2", "line 6: the code that starts here has no closing '```'"},
         {"step: 1\nnote: a\n  ```\nstep: 2\nnote: b\n  ```\n  x\n  ```",
          "line 6: the code that starts here"},
         {"step: 1\nnote: a\n```c\nstep: 2\nnote: b\n```c\nx\n```", "line 6: the code that starts here"},
         {"step: 1\nask: ?\nchoice: a\n```\nx\n```", "line 7: code belongs under note:"},
         {"step: 1\nask: ?\n```\nx\n```\nmore", "line 9: ask: ends with its code"},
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
         {"program: seed=1\nstep: 0", "line 4: program: needs its source"},
         {"program: sead=1\n```\nx\n```", "line 4: a program takes seed=, rng= and fill=, not 'sead'"},
         {"program:\n```python\nx\n```", "line 4: a lesson's program is c or cpp, not 'python'"},
         {"step: 1\nchart: 16", "line 5: a chart looks like '32768 % 6', not '16'"},
         {"step: 1\nchart: 16 % 0", "line 5: the divisor must be"},
         {"step: 1\ninput: 3", "line 5: input: belongs under program:"},
         {"step: 1\nask: ?\nnext: x", "line 6: field: is for a record's step, and next: for a program's"},
         {std::string(c_program) + "record: game=roadster seed=1", "line 4: this program needs a step:"},
         {std::string(c_program) + "step: line 3", "line 9: the line must be"},
         {std::string(c_program) + "step: line 1 twice", "line 9: a step on a line looks like"},
         {std::string(c_program) + "step: turn 1", "line 9: a step of this program is at a line, start, end"},
         {std::string(c_program) + "step: end\npredict: ?", "line 10: a program has no clue"},
         {"step: 1\nnote: " + std::string(1001, 'a'), "line 5: one paragraph has at most 1000 bytes"}}));
    const std::string message = read(std::string(start) + rest).error().message;
    CHECK(message.substr(0, error.size()) == error);
}

TEST_CASE("A program, its input and its steps are read and saved", "[lesson]") {
    const std::string text =
        "lesson: 1\ntitle: T\n\n# Week 3\nprogram: seed=7 rng=msvc\n  ```c\n  #include <stdio.h>\n\n"
        "  next: \tint N;\n  ```\ninput: O #\ninput:\n\n"
        "step: line 3, time 2\nshow: dice\nask: Q\nchoice: 1\nnext: cars[1].N\n\n"
        "step: turn 2\n\nrecord: game=mastermind seed=1\n\nstep: turn 0\n";
    const Lesson lesson = read(text).value();
    const lessons::Step& first = lesson.steps.front();
    CHECK(first.program->files() ==
          program::Submission{{"lesson.c", "#include <stdio.h>\n\nnext: \tint N;\n"}});
    CHECK(first.program->start.library == program::Library::Msvc);
    CHECK(first.program->inputs == std::vector<std::string>{"O #", ""});
    CHECK(first.stop == Stop{.line = 3, .time = 2});
    CHECK(first.question.field == "cars[1].N");
    CHECK_FALSE(lesson.steps.back().program);
    CHECK(write_lesson(lesson) == text);
    CHECK_FALSE(recorded_run(*first.program));
}

TEST_CASE("An older lesson may have a program's keys in its text", "[lesson]") {
    const Lesson lesson =
        read("lesson: 1\ntitle: Your\n  program: a test\nrecord: game=mastermind seed=1\nstep: 0\n"
             "note: See\ninput:x\n  ```\nnext: y\n  ```\nask: What is\n  next: this?")
            .value();
    CHECK(lesson.title == "Your program: a test");
    CHECK(lesson.steps.front().note.front() == "See input:x\n```\nnext: y\n```");
    CHECK(lesson.steps.front().question.text == "What is next: this?");
}

TEST_CASE("A variable's next value comes from the run", "[lesson]") {
    const auto [name, index, variable, answer] =
        GENERATE(table<std::string, std::size_t, std::string, std::string>(
            {{"debugging", 3, "misplaced", "2"},
             {"debugging", 3, "exact", "'exact' does not change again"},
             {"debugging", 3, "used", "'used' does not change again"},
             {"debugging", 3, "used[4]", "there is no variable 'used[4]' here"},
             {"debugging", 5, "used", "{false, false, true, true}"},
             {"srand", 2, "code[1]", "6"},
             {"hint", 2, "way", "south"},
             // The inner dx goes with its function, though the next call puts another in its place.
             {"hint", 4, "dx", "'dx' does not change again"},
             {"hint", 4, "x", "4"}}));
    const lessons::Step step = read(find_built_in(name).value()->text).value().steps.at(index);
    const Expected<std::string> value =
        Scene(step, testing::both_tutors(), recorded_run(*step.program)).value_of(variable);
    CHECK((value ? *value : value.error().message) == answer);
}

TEST_CASE("A line counts once each time that it runs, whatever it calls or waits for", "[lesson]") {
    const Example example = *read(find_built_in("hint").value()->text).value().steps.front().program;
    const std::shared_ptr<const program::Trace> run = recorded_run(example);
    CHECK(visits_to(*run, 19).size() == 2);
    CHECK(visits_to(*run, 16).size() == 3);
    CHECK(visits_to(*run, 5).empty());
}

TEST_CASE("A chart counts the numbers that leave each remainder, and is saved", "[lesson]") {
    const Lesson lesson = read(std::string(start) + "step: 0\nchart: 32768%20000").value();
    const Remainders& chart = lesson.steps.front().chart.value();
    CHECK(chart.count(12767, 12768) == 2);
    CHECK(chart.count(12768, 12769) == 1);
    CHECK(chart.count(12750, 13000) == 268);
    CHECK(chart.count(0, 20000) == 32768);
    CHECK(write_lesson(lesson).ends_with("step: turn 0\nchart: 32768 % 20000\n"));
}

TEST_CASE("A lesson needs its version, and a newer one is refused as such", "[lesson]") {
    CHECK(read("title: T\n").error().message == "line 1: a lesson starts with the line 'lesson: 1'");
    CHECK(read("lesson: 2\nsong: x")
              .error()
              .message.starts_with("line 1: this lesson is from a newer version"));
}

TEST_CASE("Any text survives being written, even where the indentation is lost", "[lesson]") {
    constexpr std::array words{"#",  "note:", "step", ":",         "word:",         ">",  "```",
                               "--", "é",     "%s",   "lesson: 1", "a-longer-word", "~~~"};
    Pcg32 chance(1, 1);
    Lesson lesson = read(sample).value();
    for (int trial = 0; trial < 200; ++trial) {
        const auto any_text = [&](std::string_view gaps) {
            std::string typed;
            for (std::size_t word = chance.next() % (trial % 2 == 0 ? 60 : 3); word-- > 0;)
                typed.append(words.at(chance.next() % words.size()))
                    .append(1, gaps[chance.next() % gaps.size()]);
            return typed;
        };
        lesson.title = text::single_spaced("T " + any_text(" "));
        const Passage passage{text::single_spaced(any_text(" ")), any_text(" \t\n\n")};
        lesson.steps.front().question.text = lesson.steps.front().question.why = passage.text();
        const std::string written = write_lesson(lesson);
        CAPTURE(written);
        REQUIRE(read(written) == lesson);
        REQUIRE(read(text::replace_all(written, "\n  ", "\n")) == lesson);
    }
    lesson.title = lesson.steps.front().note.front() = Passage{"\x1b[2J", "\x1b[2J"}.text();
    CHECK_FALSE(write_lesson(lesson).contains('\x1b'));
}

TEST_CASE("A lesson is refused if its text is not UTF-8, but not for a comment", "[lesson]") {
    CHECK(read(std::string(start) + "step: 0\nnote: \x8A\xE1rka").error().message ==
          "line 5: the lesson is not UTF-8: save it as UTF-8");
    CHECK(read(std::string(start) + "step: 0 # \x8A\xE1rka"));
}
