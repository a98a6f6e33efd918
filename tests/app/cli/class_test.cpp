#include "cli/commands.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("class makes one table of a folder, and its status tells of trouble") {
    const cli::Command command = cli::class_command(both_tutors());
    const ScratchFolder folder;
    const std::string ada = folder.write("in/ada.glassbox", "game=mastermind seed=2930 moves=1234,6332");
    folder.write("in/.hidden/old.glassbox", "game=mastermind seed=1");
    const Outcome good = run_command(command, {(folder / "in").string(), "--json"});
    CHECK(good.status == 0);
    CHECK(nlohmann::json::parse(good.out)["games"] == nlohmann::json::array({{{"name", "ada"},
                                                                              {"file", ada},
                                                                              {"game", "mastermind"},
                                                                              {"seed", 2930},
                                                                              {"result", "won"},
                                                                              {"turns", 2},
                                                                              {"par", 5},
                                                                              {"assisted", false},
                                                                              {"verified", true},
                                                                              {"problem", nullptr},
                                                                              {"line", 1},
                                                                              {"first_move", "1 2 3 4"}}}));

    const Outcome mixed = run_command(command, {ada, "-"}, "game=roadster name=\"\x1b[2J\" seed=1 turns=9");
    CHECK(mixed.status == 1);
    CHECK(mixed.out.contains("it claims turns=9"));
    CHECK(mixed.out.contains("won in   2  * 1"));
    CHECK_FALSE(mixed.out.contains('\x1b'));

    const Outcome missing = run_command(command, {"no-such-file", ada, "--csv"});
    CHECK(missing.status == 2);
    CHECK(missing.out.contains("\nada,"));
    CHECK(run_command(command, {"-"}, "hello").status == 2);
}

} // namespace
} // namespace glassbox::testing
