// Records inside messages and links.
#include "helpers/recorded_game.hpp"
#include "records/link.hpp"
#include "records/message.hpp"
#include "support/key_value.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox {
namespace {

using testing::recorded_game;

/// The moves that a message gives, or why it is refused.
std::string outcome_of(const std::string& message) {
    const RecordOrError record = read_record(message, testing::both_games());
    return record ? record->timeline->moves() : record.error().cause.message;
}

std::string in_full(std::string_view record) {
    return write_record(*recorded_game(record), {});
}

TEST_CASE("A record is read out of the message around it") {
    const std::vector<std::pair<std::string, std::string>> surroundings{
        {"", "."},
        {"Here is my game: ", ", what do you think?"},
        {"Hi Sam,\r\n\r\nlook at this\r\n", "\r\n\r\nThanks,\r\nAda\r\n-- \r\n0123 456789"},
        {"", "\nDad"},
        {"", "\nAs you can see, it went badly"},
        {"", " was my best so far"},
        {"On Monday, Ann <ann@example.org> wrote:\n> > ", "\n> > Ann\n\nWell done!"},
        {"Game #3: ", " #lucky"},
        {"[10:32] ann: **", "** :)"},
        {"my score = 7, see (", ")!"},
        {"From https://example.org/?id=5&size=9\n", "\nhttps://example.org/?hunt=1"},
        {"mine = ", "\u2026"},
        {"see:", "\U0001F697"},
        {"Title\n=====\n```\n", "\n```\nsee https://example.org/?a=b"},
        {"That game=dull. This one is not => ", "?"},
    };
    for (const std::string record :
         {"game=mastermind seed=2930 moves=1234,6531", "game=roadster seed=2930 moves=wwaass",
          "game=roadster seed=5", "moves=1111,q secret=1234 game=mastermind"})
        for (const std::string& form : {record, in_full(record)})
            for (const auto& [before, after] : surroundings) {
                const std::string message = std::string(before).append(form).append(after);
                CAPTURE(message);
                CHECK(in_full(message) == in_full(record));
            }
}

TEST_CASE("A line may be wrapped and quoted at any place in the moves") {
    for (const std::string record :
         {"game=mastermind seed=2930 moves=1234,6531,6332", "game=roadster seed=2930 moves=wwaassq"})
        for (const std::string& form : {record, in_full(record)})
            for (std::size_t cut = form.find("moves=") + 6; cut < form.size(); ++cut) {
                const std::string message =
                    "> " + form.substr(0, cut) + "\n> " + form.substr(cut) + "\n> Ann";
                CAPTURE(message);
                CHECK(in_full(message) == in_full(record));
            }
}

TEST_CASE("Moves and pairs may be set out as people write them") {
    for (const char* rest :
         {"moves=1 2 3 4, 6 3 3 2", "moves=1234 6332", "moves=1234\n6332.",
          "moves=1 2 3 4 6 3 3 2 in 2 steps", "moves=1234,6332 2 guesses!", "moves = 1234 , 6332; easy"})
        CHECK(outcome_of(std::string("game=mastermind, seed=2930, ") + rest) == "1234,6332");
    CHECK(outcome_of("The seed=1 game was dull. Try game=roadster;seed=2;moves=w") == "w");
    CHECK(outcome_of("Try game=mastermind secret=6 3 3 2 moves=6332.") == "6332");
    CHECK(outcome_of("Try game=roadster layout=B1, H8, H9, H10, A1, moves=s d w.") == "sdw");
    CHECK(outcome_of(
              "Yes: game=roadster seed=2930 moves=wwaa\n\n> game=roadster seed=2930\n> moves=ww\n> aa") ==
          "wwaa");
}

TEST_CASE("A record's claims settle which words are moves") {
    const std::string record = in_full("game=roadster seed=2930 moves=wwas");
    CHECK(outcome_of(record + "\nas you see") == "wwas");
    CHECK(outcome_of(record + "\ndad") == "wwas");
    CHECK(outcome_of(record.substr(0, record.size() - 2) + "\nas was fun") == "wwas");
}

TEST_CASE("What is wrong or doubtful inside a message is refused with its cause") {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"Hi,\ngame=roadster seed=1 mvoes=ww.", "line 2: unknown key 'mvoes'"},
        {"Hi,\ngame=roadster seed=1\n\nmvoes=ww\nAnn", "line 4: unknown key 'mvoes'"},
        {"Hi, sede=1 game=roadster", "line 1: unknown key 'sede'"},
        {"Hi, gmae=roadster seed=1", "line 1: unknown key 'gmae'"},
        {"Hi, game=raodster seed=1", "line 1: game must be"},
        {"Hi, game=mastermind seed=1 moves=1234, l234.", "line 1: move 2, 'l234'"},
        {"Hi, game=mastermind seed=1 moves=1234, 123 thanks", "line 1: move 2, '123'"},
        {"game=roadster seed=1 and then moves=ww", "line 1: other words stand between 'moves' and the rest"},
        {"game=roadster seed=1 moves: ww", "line 1: expected key=value, not 'moves'"},
        {"Hi, game=roadster seed=29*30", "line 1: seed must be a whole number"},
        {"game=roadster seed=29\n30", "line 2: expected key=value, not '30'"},
        {"game=mastermind seed=1 1 2 3 4", "line 1: expected key=value, not '1'"},
        {"game=roadster seed=2930 moves=ww\nas you see", "line 1: 'as' could be more moves or a word"},
        {"game=roadster seed=1\nor\ngame=roadster seed=2", "line 3: a second record starts here"},
        {"game=roadster seed=1\ngame=mastermind seed=2", "line 2: a second record starts here"},
    };
    for (const auto& [message, cause] : refusals) CHECK(outcome_of(message).substr(0, cause.size()) == cause);
}

TEST_CASE("A program's output is not taken for a record, and a bad record is not taken for anything else") {
    const std::string rounds = "Round 1\nEnter Guess: 1 2 3 4\nO #\nRound 2\nEnter Guess: 6 3 3 2\nO O O O\n";
    for (const char* head : {"Mastermind\n==========\n", "seed = 42\n", "game = 1, seed = 42\n",
                             "Rules: pegs=4 colours=6\n", "=== MASTERMIND GAME ===\n"})
        CHECK_FALSE(is_meant_as_record(head + rounds, testing::both_games()));
    for (const char* record :
         {"Hi,\ngame=roadster\nAnn", "game=chess\nseed=1", "Hi,\ngmae=roadster seed=1 moves=w"})
        CHECK(is_meant_as_record(record, testing::both_games()));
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
