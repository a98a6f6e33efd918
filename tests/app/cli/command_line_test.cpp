#include "cli/game_flags.hpp"
#include "cli/options.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::Outcome;
using testing::run_command;

/// Prints its arguments back.
Command echo_command() {
    return {.name = "echo",
            .summary = "Repeats its arguments",
            .operand = {Arity::OneOrMore, "FILE", "Any words"},
            .options =
                joined({game_options(kind_of<mastermind::Game>(), {"colours"}), common_options({"json"})}),
            .examples = {"glassbox echo hello"},
            .run = [](const Arguments& arguments, const Terminal& terminal) {
                for (const std::string& word : arguments.operands) terminal.out << word << ';';
                for (const auto& [name, value] : arguments.options)
                    terminal.out << name << '=' << value << ';';
                return Exit::Done;
            }};
}

TEST_CASE("Operands and flags reach a command as typed") {
    CHECK(run_command(echo_command(), {"a b", "-", "[x,y]", "--colors", "08", "--json"}).out ==
          "a b;-;[x,y];colours=08;json=;");
}

TEST_CASE("A bad command line is refused with its control characters escaped") {
    const Outcome outcome = run_command(echo_command(), {"a", "--no\x1b[2J"});
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.contains("--no\\x1b[2J"));
    CHECK(run_command(echo_command(), {}).status == 2);
    CHECK(run_command(echo_command(), {"a", "--colours", "3", "--colours", "4"}).status == 2);
}

TEST_CASE("A flag is never taken for another flag's value") {
    for (const std::string flag : {"--colours", "--colors"}) {
        const Outcome outcome = run_command(echo_command(), {"a", flag, "--json"});
        CHECK(outcome.status == 2);
        CHECK(outcome.err.contains(flag + " needs its N, but '--json' follows"));
    }
    CHECK(run_command(echo_command(), {"a", "--colours=--json"}).out == "a;colours=--json;");
}

TEST_CASE("Help shows the examples, and the version has its own flag") {
    const Outcome help = run_command(echo_command(), {"--help"});
    CHECK(help.status == 0);
    CHECK(help.out.contains("glassbox echo hello"));
    CHECK(run_command(echo_command(), {"--version"}).out.starts_with("glassbox 3."));
}

} // namespace
} // namespace glassbox::cli
