#include "game/seeds.hpp"
#include "helpers/recorded_game.hpp"
#include "history/controller.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace glassbox {
namespace {

bool any_seed(Seed /*seed*/) {
    return true;
}

TEST_CASE("A seed search includes both ends, and ends at the highest seed") {
    Progress progress;
    std::vector<Seed> found;
    const auto keep = [&](Seed seed) {
        found.push_back(seed);
        return found.size() < 5;
    };
    search_seeds({.from = 4294967294}, any_seed, keep, progress);
    CHECK(found == std::vector<Seed>{4294967294, 4294967295});
}

TEST_CASE("A cancelled seed search soon stops") {
    Progress progress;
    Seed latest = 0;
    const auto cancel = [&](Seed seed) {
        progress.cancel();
        latest = seed;
        return true;
    };
    search_seeds({.to = 1'000'000}, any_seed, cancel, progress);
    CHECK(latest < 10'000);
}

Record read(const std::string& record) {
    return read_record(record, testing::both_games()).value();
}

std::string puzzle_line(const std::string& record) {
    return text::write_pairs(puzzle_of(*read(record).timeline));
}

std::string refusal(const std::string& record) {
    return read_record(record, testing::both_games()).error().cause.message;
}

TEST_CASE("A puzzle that was handed out keeps its set-up", "[puzzle]") {
    CHECK(scramble("6332") == "5d2f9df2b9ec");
    CHECK(unscramble("7274acc8fff2c4326578ebd8c74b69f0e5") == "H3,A1,B7,K9,O15");
}

TEST_CASE("A puzzle plays as its game does, and does not spell it out", "[puzzle]") {
    const auto [start, moves, hidden] = GENERATE(table<std::string, std::string, std::string>(
        {{"game=mastermind secret=6332", "1234,6332", "6332"},
         {"game=mastermind seed=2930 rounds=2", "1234,3333", "6332"},
         {"game=roadster seed=9 hunt=100 wake=100 layout=H3,A1,B7,K9,O15", "wwaa", "K9"}}));
    const std::string line = puzzle_line(start + " moves=" + moves);
    CHECK(!line.contains(hidden));
    CHECK(!line.contains("moves"));
    CHECK(puzzle_line(line) == line);

    const std::unique_ptr<Timeline> game = read(start + " moves=" + moves).timeline;
    const std::unique_ptr<Timeline> puzzle = read(line).timeline;
    for (const std::string_view move : puzzle->split_moves(moves))
        REQUIRE(puzzle->play_written(move, IfRefused::Fail));
    CHECK(puzzle->describe_setup() == game->describe_setup());
    CHECK(puzzle->hidden_fields_at(puzzle->last()).front().value ==
          game->hidden_fields_at(game->last()).front().value);
    CHECK(read(write_record(*puzzle, {})).timeline->origin() == Origin::Puzzle);
}

TEST_CASE("A damaged puzzle is refused, and the error gives nothing away", "[puzzle]") {
    const std::string good = scramble("6332");
    for (std::size_t at = 0; at < good.size(); ++at) {
        CHECK(!unscramble(good.substr(0, at)));
        CHECK(!unscramble(good.substr(0, at) + (good[at] == '0' ? "1" : "0") + good.substr(at + 1)));
    }
    CHECK(refusal("game=mastermind puzzle=oops") == "line 1: puzzle 'oops' is mistyped or cut off");
    CHECK(refusal("game=mastermind colours=5 puzzle=" + good) ==
          "line 1: the puzzle was made for another game, or for other rules");
    CHECK(refusal("game=mastermind secret=1111 puzzle=" + good) == "line 1: give puzzle or secret, not both");
}

TEST_CASE("A puzzle is unaided, until it is opened again after a look", "[puzzle]") {
    Controller game(read("game=mastermind seed=1").timeline);
    game.open(read(puzzle_line("game=mastermind secret=6332")));
    CHECK(!game.status().assisted);
    game.mark_assisted();
    game.open(read(puzzle_line("game=mastermind secret=1122"))); // On the same seed, 0.
    CHECK(!game.status().assisted);
    game.open(read(puzzle_line("game=mastermind secret=6332")));
    CHECK(game.status().assisted);
}

} // namespace
} // namespace glassbox
