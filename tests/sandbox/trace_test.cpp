// Tracing real programs: their variables, lines, draws and output.
#include "helpers/sandbox.hpp"
#include "helpers/scratch_folder.hpp"
#include "program/dwarf/reader.hpp"
#include "program/variables.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

namespace glassbox::program {
namespace {

using Json = nlohmann::json;

Trace traced(const Submission& source, const std::vector<std::string>& inputs = {},
             const Start& start = {.fill = telltale_fill, .is_patient = true}) {
    testing::need_sandbox();
    const Progress progress;
    const Built built = build(source, Containment::Sandbox, progress, Tracing::WherePossible);
    if (testing::lacks_tool(built)) SKIP(built.error().message);
    INFO((built ? "" : built.error().message));
    REQUIRE(built);
    if ((*built)->facts().symbols == nullptr)
        testing::skip_outside_ci("programs are not traced on this machine");
    Trace trace((*built)->facts().symbols, start);
    const std::unique_ptr<Run> run = (*built)->start(start);
    trace.add({.output = run->opening()});
    for (const std::string& line : inputs) trace.add({line, run->type(line)});
    return trace;
}

Submission case_named(const std::string& name) {
    return read_submission(GLASSBOX_TEST_DATA "/programs/" + name).value();
}

Json variables_at(const Trace& trace, StepNumber step) {
    return Json::parse(variables_json(frames_at(trace, step, step)).dump());
}

StepNumber last_step(const Trace& trace) {
    return trace.end_of_turn(trace.turns() - 1);
}

TEST_CASE("Every kind of variable is read in every frame, and a crash stops on its line") {
    const Trace trace = traced(case_named("every_type.cpp"), {"hello"});
    const Json room = Json::parse(R"({"id": 7, "cells": [[".", "."], [".", "."]]})");
    Json wanted = Json::parse(R"({"made": 5, "pi": 3.5, "colour": "Green", "mood": "Awake", "name": "hangar",
        "longer": "xxxxxxxxxxxxxxxxxxxx", "literal": "hi", "trail": [{"x": 1, "y": 2}], "flags": [true, false, true],
        "pair2": [-1, 2], "n": 3, "digits": [4, 5, 6], "vla": [0, 1, 2], "heap": [8, 9], "freed": null, "wild": null,
        "ring": {"n": 1, "next": {"n": 1, "next": null}}, "table": null, "owned": {"x": 3, "y": 4},
        "big": 18446744073709551615, "f": 0.1, "answer": "hello"})");
    wanted["room"] = room;
    CHECK(variables_at(trace, last_step(trace)) == wanted);
    CHECK(trace.recording().last().fault ==
          "was stopped by the C++ library: an index is out of bounds at every_type.cpp:48");
    CHECK(trace.recording().last().text == "hello\n");
    CHECK(trace.place_at(last_step(trace)) == Place{"every_type.cpp", 48});

    const Json waiting = variables_at(trace, trace.end_of_turn(0));
    CHECK(waiting.at("this") == room);
    CHECK(waiting.at("at") == wanted.at("trail").at(0));
    CHECK(waiting.at("digits") == wanted.at("digits"));
}

TEST_CASE("Changes, text and draws lead to their lines, in several files") {
    const Trace trace =
        traced({{"dice.h", "#include <stdlib.h>\nstatic int roll(void) {\nreturn rand();\n}\n"},
                {"main.c", R"(#include <stdio.h>
#include <time.h>
#include "dice.h"
int main(void) {
    short low = 1, high = 2;
    int unset;
    srand(time(0));
    int first = roll();
    high = 3;
    printf("one "); printf("two\n");
    printf("three? "); scanf("%d", &unset);
    low = first;
})"}},
               {"5"}, {.seed = 42, .fill = telltale_fill, .library = Library::Msvc});
    const StepNumber waiting = trace.end_of_turn(0);
    CHECK(variables_at(trace, waiting) ==
          Json::parse(R"({"low": 1, "high": 3, "unset": null, "first": 175})"));
    CHECK(trace.place_at(trace.draws_until(waiting).front().step) == Place{"dice.h", 3});
    CHECK(trace.place_at(trace.printer_of(0, 5).value()).line == 10);
    CHECK(trace.place_at(trace.printer_of(0, 8).value()).line == 11);

    const std::vector<Value> variables = frames_at(trace, waiting, waiting).front().variables;
    const auto line_of_change = [&](const std::string& name, Towards direction) {
        const std::vector<Bytes> bytes = std::ranges::find(variables, name, &Value::name)->all_bytes();
        return trace.place_at(trace.find_change(bytes, waiting, direction).value()).line;
    };
    CHECK(line_of_change("low", Towards::Past) == 5);
    CHECK(line_of_change("first", Towards::Past) == 8);
    CHECK(line_of_change("unset", Towards::Future) == 11);
    CHECK(line_of_change("low", Towards::Future) == 12);
}

TEST_CASE("Tracing changes nothing that a program prints") {
    const std::vector<std::string> inputs{"w", "d", "d", "s", "x", "q"};
    const Trace trace = traced(case_named("roadster_right.cpp"), inputs);
    const Progress progress;
    const Built plain = build(case_named("roadster_right.cpp"), Containment::Sandbox, progress);
    CHECK(trace.recording().screen() ==
          Session(**plain, trace.recording().start, inputs).recording().screen());
}

TEST_CASE("Hard work and huge variables are kept in part, and an endless loop stops on its line") {
    const Trace trace = traced({{"lab.c", R"(#include <stdio.h>
int huge[1000000];
int main(void) {
    long sum = 0;
    for (int i = 0; i < 3000000; i++)
        sum += i;
    getchar();
    while (sum > 0)
        huge[0]++;
})"}},
                               {""});
    const Json waiting = variables_at(trace, trace.end_of_turn(0));
    CHECK(waiting.at("sum") == 4'499'998'500'000);
    CHECK(waiting.at("huge").size() == max_elements);
    CHECK(trace.has_gap(0));
    CHECK(trace.recording().last().status == Status::Hung);
    CHECK(trace.place_at(last_step(trace)).line >= 8);
    CHECK(variables_at(trace, last_step(trace)).at("huge").at(0) != 0);
}

TEST_CASE("Damaged debug information is read as far as it goes") {
    const testing::ScratchFolder folder;
    folder.write("lab.c", "struct P { int x[2]; struct P* next; } p; int main(void) { for (int i = 0; i < 1; "
                          "i++) p.x[i] = 1; }");
    // NOLINTNEXTLINE(bugprone-command-processor)
    if (std::system(("cd '" + folder.path().string() +
                     "' && gcc -gdwarf-4 -no-pie -fdebug-prefix-map=\"$PWD\"=. lab.c")
                        .c_str()) != 0)
        testing::skip_outside_ci("there is no gcc");
    CHECK(read_dwarf(folder / "a.out")->globals.at(0).name == "p");
    const std::string whole = testing::contents_of(folder / "a.out");
    const std::size_t strings = whole.find("GNU C");
    Dice dice(1, Stream::Bot);
    int damaged_reads = 0;
    for (int trial = 0; trial < 300; ++trial) {
        std::string damaged = whole;
        for (int bytes = 0; bytes < 4; ++bytes)
            damaged.at(strings - dice.below(700)) = static_cast<char>(dice.below(256));
        const std::optional<Symbols> symbols = read_dwarf(folder.write("damaged", damaged));
        if (!symbols || symbols->global_blocks().empty()) ++damaged_reads;
    }
    CHECK(damaged_reads > 0);
}

} // namespace
} // namespace glassbox::program
