#include "helpers/recorded_game.hpp"
#include "records/link.hpp"
#include "records/message.hpp"
#include "support/key_value.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox {
namespace {

/// The moves that a text gives, or why it is refused.
std::string outcome_of(const std::string& written) {
    const std::expected<Record, RecordError> record = read_record(written, testing::both_games());
    return record ? record->timeline->moves() : record.error().cause.message;
}

TEST_CASE("A link is read alone or inside a message") {
    const std::vector<std::pair<std::string, std::string>> surroundings{
        {"", ""},
        {" ", "\r\n"},
        {"Try ", " as homework"},
        {"<", ">"},
        {"(see ", ")."},
        {"[play](", ")"},
        {"<a href=\"", "\">play</a>"},
        {"> **", "**\n> sad"},
        {"Week #3: ", "!"},
        {"<a class=x href='", "' size=2>"},
        {"[![](", ")](https://example.edu/#top)"}};
    for (const std::string page : {"glassbox.html", "https://example.edu/a?seed=1&b=2", "file:///C:/a%20b/"})
        for (const auto& [before, after] : surroundings) {
            const std::string message = std::string(before)
                                            .append(page)
                                            .append("#game=roadster&seed=2930&moves=wwaass")
                                            .append(after);
            CAPTURE(message);
            CHECK(outcome_of(message) == "wwaass");
            CHECK(is_meant_as_record(message, testing::both_games()));
        }
}

TEST_CASE("A link is read however it was encoded") {
    for (const std::string fragment :
         {"game=mastermind&seed=2930&moves=1234%2C6332", "game=mastermind&amp;seed=2930&amp;moves=1234,6332",
          "game%3Dmastermind%26seed%3D2930%26moves%3D1234,6332",
          "&SEED=2930&&Game=Mastermind&moves=1234,%206332&"}) {
        CAPTURE(fragment);
        CHECK(outcome_of("https://example.edu/#" + fragment) == "1234,6332");
    }
}

TEST_CASE("A bad link is refused with its cause") {
    CHECK(outcome_of("a.html#game=roadster&seed=1&mvoes=w").contains("unknown key 'mvoes'"));
    CHECK(outcome_of("a.html#game=roadster&seed=1%23&moves=w").contains("'1%23'"));
    CHECK(outcome_of("a.html#game=roadster&seed=%1b%5").contains("seed"));
    CHECK(
        outcome_of("a.html#game=roadster&seed=1 or a.html#game=roadster&seed=2").contains("different games"));
}

TEST_CASE("A record in plain words goes before a link beside it") {
    CHECK(outcome_of(
              "For https://example.edu/#game=roadster&seed=2930 I got: game=roadster seed=2930 moves=ww") ==
          "ww");
}

TEST_CASE("A comment is no link") {
    CHECK(outcome_of("Mine:\n#game=mastermind\ngame=roadster seed=2930 moves=ww#game=mastermind") == "ww");
}

TEST_CASE("A link holds the game as far as a position, and any cut is noticed") {
    const std::unique_ptr<Timeline> game =
        testing::recorded_game("game=mastermind seed=2930 rounds=9 moves=1234,6531,6332");
    const std::string link = "a.html#" + write_fragment(record_until(*game, 2, {}));
    CHECK(outcome_of(link) == "1234,6531");
    for (std::size_t length = 0; length < link.size(); ++length)
        CHECK_FALSE(read_record(link.substr(0, length), testing::both_games()));
}

TEST_CASE("Percent-encoding keeps every byte") {
    std::string bytes;
    for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
    CHECK(text::percent_decode(text::percent_encode(bytes, "")) == bytes);
    CHECK(text::percent_encode("é, &", ",") == "%C3%A9,%20%26");
    CHECK(text::percent_decode("100% %-1 %4") == "100% %-1 %4");
}

TEST_CASE("The page's address is taken as people paste it") {
    CHECK(parse_page_address(" <https://example.edu/week 1/g.html?a=1#game=roadster> ") ==
          "https://example.edu/week%201/g.html?a=1");
    CHECK(parse_page_address("example.edu").error().message.contains("starts with https://"));
}

} // namespace
} // namespace glassbox
