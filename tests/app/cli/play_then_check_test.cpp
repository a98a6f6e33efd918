// Glassbox's own console game is a correct program, so the checker must never accuse it.
#include "cli/commands.hpp"
#include "cli/mastermind/check.hpp"
#include "helpers/run_command.hpp"
#include "mastermind/notation.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

namespace glassbox::cli {
namespace {

using namespace mastermind;

/// What a person types in one game: some guesses, perhaps a slip, the secret, and "play again".
std::string keys_for(const Rules& rules, Seed seed, Dice& dice) {
    const Code secret = deal(rules, seed).value().setup;
    std::string keys;
    for (int round = dice.below(5); round > 0; --round) {
        Code guess;
        while (guess.size() < rules.pegs) guess.push_back(static_cast<Digit>(dice.below(rules.colours) + 1));
        if (dice.below(6) == 0) keys += "1 2 x\n";
        if (guess != secret) keys += (dice.below(2) == 0 ? spaced(guess) : to_string(guess)) + '\n';
    }
    return keys + spaced(secret) + "\ny\n";
}

TEST_CASE("Two thousand games of glassbox play are all judged ok") {
    constexpr int games_a_sitting = 500;
    const testing::ScratchFolder home;
    home.write("data", "a file in the folder's place, which spares the disk a write for each game");
    Dice dice(1, Stream::Bot);
    for (const Rules& rules : {Rules{}, Rules{.rng = Generator::Glibc}, Rules{.pegs = 5, .colours = 8},
                               Rules{.pegs = 2, .colours = 3, .rounds = 9}}) {
        std::vector<std::string> words{"mastermind", "--seed", "7"};
        for (const text::Pair& rule : write_rules(rules))
            words.insert(words.end(), {"--" + rule.key, rule.value});
        std::string keys;
        Seed seed = 7;
        for (int game = 0; game < games_a_sitting; ++game, seed = next_seed(seed))
            keys += keys_for(rules, seed, dice);
        keys.replace(keys.size() - 2, 1, "n");

        const testing::Outcome played =
            testing::run_command(play_command(testing::both_games()), words, keys, home);
        const testing::Outcome checked = testing::run_command(check_command(), {"-", "--json"}, played.out);
        CHECK(checked.status == 0);
        const nlohmann::json games = nlohmann::json::parse(checked.out).at("games");
        CHECK(std::ranges::count_if(games, [](const nlohmann::json& game) {
                  return game.at("verdict") == "ok";
              }) == games_a_sitting);
    }
}

} // namespace
} // namespace glassbox::cli
