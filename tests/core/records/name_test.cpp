#include "records/record.hpp"

#include "helpers/both_games.hpp"
#include "history/resume.hpp"
#include "records/link.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

using namespace glassbox;

namespace {

std::string name_in(const std::string& text) {
    const std::expected<Record, RecordError> record = read_record(text, testing::both_games());
    return record ? record->metadata.name : record.error().cause.message;
}

} // namespace

TEST_CASE("A name comes back whole from a line, a file, a message and a link", "[name]") {
    const std::string name = GENERATE("Ada", "Zoë O'Brien", "Lovelace, Ada", "R&D #1 (100%)", "=1+1", "x20",
                                      "seed=7 moves=1111", "李 明", "Jr.");
    const Record game = read_record("game=mastermind seed=2930 moves=1234", testing::both_games()).value();
    const RecordMetadata metadata{.name = name};
    const std::string line = write_record(*game.timeline, metadata);
    CHECK(line.contains("check=" + digest(*game.timeline)));
    CHECK(name_in(line) == name);
    CHECK(name_in(write_record(*game.timeline, metadata, '\n')) == name);
    CHECK(name_in("Hi,\n> " + line + ".\nBye") == name);
    CHECK(name_in("https://example.edu/g.html#" +
                  write_fragment(record_until(*game.timeline, 1, metadata))) == name);
}

TEST_CASE("A name may be typed loosely", "[name]") {
    CHECK(name_in("NAME = Ada Lovelace game=mastermind seed=1") == "Ada Lovelace");
    CHECK(name_in("game=mastermind\nname=Ada Lovelace # me\nseed=1") == "Ada Lovelace");
    CHECK(name_in("game=mastermind seed=1 name='Mo O'Neil'") == "Mo O'Neil");
    CHECK(name_in("game=mastermind seed=1 name=“Ada L”") == "Ada L");
    CHECK(name_in("> game=mastermind name=\"Ada\n> Lovelace\" seed=1") == "Ada Lovelace");
    CHECK(name_in("`game=mastermind seed=1 name=Ada` is mine") == "Ada");
    CHECK(name_in("game=mastermind name= seed=1").empty());
    CHECK(clean_name(" A\x1b[2J\"B\"\n") == "A [2J'B'");
    CHECK(clean_name(std::string(99, 'a')) == std::string(60, 'a') + "...");
}

TEST_CASE("A watched game keeps its player's name until someone else moves in it", "[name]") {
    const Record first = read_record("game=mastermind seed=1", testing::both_games()).value();
    Controller game(first.timeline->restarted(), {});
    game.open(
        read_record("game=mastermind seed=2930 name=\"Ada L\" moves=1111", testing::both_games()).value());
    game.resume(parse_paused(write_paused(game), first.timeline->kind()).value());
    CHECK(game.metadata("Bo").name == "Ada L");
    REQUIRE(game.play_written("1122"));
    CHECK(game.metadata("Bo").name == "Bo");
}
