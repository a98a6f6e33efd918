#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "core/mastermind/checks/scorers.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using namespace testing;

TEST_CASE("pairs lists each pair with its right clue, as text and as JSON") {
    const Outcome text = run_command(pairs_command(), {});
    CHECK(text.status == 0);
    for (const mastermind::checks::KnownBug& bug : mastermind::checks::known_bugs())
        CHECK(text.out.contains(bug.name));

    const Json pairs = Json::parse(run_command(pairs_command(), {"--json"}).out).at("pairs");
    REQUIRE_FALSE(pairs.empty());
    for (const Json& pair : pairs) {
        const auto secret = pair.at("secret").get<std::string>();
        const auto guess = pair.at("guess").get<std::string>();
        CHECK(pair.at("right").get<std::string>() == scores_right(secret, guess));
        CHECK(text.out.contains(std::string("Secret ").append(secret).append(", guess ").append(guess)));
    }
}

TEST_CASE("pairs --no-repeats needs no secret with a repeated digit") {
    const Json pairs = Json::parse(run_command(pairs_command(), {"--no-repeats", "--json"}).out).at("pairs");
    REQUIRE_FALSE(pairs.empty());
    for (const Json& pair : pairs) {
        const auto secret = pair.at("secret").get<std::string>();
        CHECK(std::set(secret.begin(), secret.end()).size() == 4);
    }
}

} // namespace
} // namespace glassbox::cli
