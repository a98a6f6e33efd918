#include "helpers/both_games.hpp"
#include "helpers/recorded_game.hpp"
#include "helpers/utf16.hpp"
#include "history/resume.hpp"
#include "records/link.hpp"
#include "records/record.hpp"
#include "support/files.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace glassbox {
namespace {

using testing::recorded_game;
using namespace std::chrono_literals;

constexpr std::string_view sample =
    "glassbox=1 game=mastermind check=4c0e505a seed=2930 result=won turns=3 moves=1234,6531,6332";

std::string rewritten(std::string_view record) {
    return write_record(*recorded_game(record), {});
}

RecordError refusal_of(std::string_view record) {
    const RecordOrError read = read_record(record, testing::both_games());
    REQUIRE_FALSE(read);
    return read.error();
}

TEST_CASE("The check of a game never changes") {
    CHECK(rewritten("game=mastermind seed=2930 moves=1234,6531,6332") == std::string(sample));
    CHECK(rewritten("game=roadster hunt=75 size=9 seed=4 moves=wdwwawasswdd").contains("check=363b654f"));
    CHECK(rewritten("game=mastermind pegs=3 secret=123 moves=q").contains("check=ad21ad8e"));
    CHECK(rewritten("game=roadster seed=42 size=15").contains("check=924fa745"));
}

TEST_CASE("A record reads the same however it was typed, pasted or saved") {
    const std::string plain = "game=mastermind\r\nseed=2930\r\nmoves=1234,6531,6332\r\n";
    const std::vector<std::string> forms{
        plain,
        "moves=1234,6531,6332 seed=0002930 game=mastermind",
        "GLASSBOX=1 Game=MasterMind CHECK=4C0E505A SEED=2930 RESULT=WON MOVES=1234,6531,6332",
        "game = mastermind\tseed =2930 moves= 1234, 6531 , 6332",
        "\n\ngame=mastermind\r\rseed=2930\rmoves=1234,\r  6531,\r  6332,\r",
        "# Ann's game\ngame=mastermind # seed=1\nseed=2930#\nmoves=1234, # O #\n6531,6332 # won",
        "game=mastermind pegs=4 colors=6 rng=PCG32 seed=2930 moves=1234,6531,6332",
        "game=mastermind\u00a0seed=2930\u202fmoves=1234,\u00a06531,6332\u200b",
        "game=mastermind\xA0seed=2930 moves=1234,6531,6332",
        "game=\"mastermind\" seed='2930' moves=\"1234,6531,6332\"",
        "\xEF\xBB\xBF" + plain,
        "\xFF\xFE" + testing::utf16_little(plain),
        "\xFE\xFF" + testing::utf16_big(plain),
        testing::utf16_little(plain),
        testing::utf16_big(plain),
        '"' + plain + '"',
        '\'' + plain + '\'',
        "\u201c" + plain + "\u201d",
        '`' + plain + '`',
        "```text\r\n" + plain + "```\r\n",
    };
    for (const std::string& form : forms) {
        CAPTURE(form);
        CHECK(rewritten(form) == std::string(sample));
    }
}

TEST_CASE("A record skips a move into a wall, and a last q is no turn") {
    CHECK(rewritten("game=roadster layout=h3, a2, b7, k9, a1 moves=WaD,q")
              .ends_with("seed=0 layout=H3,A2,B7,K9,A1 result=quit turns=1 moves=dq"));
    CHECK(recorded_game("game=mastermind seed=1")->last() == 0);
    CHECK(recorded_game("game=mastermind moves= seed=1")->last() == 0);
}

TEST_CASE("A bad record is refused with the line, the cause and the text at fault") {
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"# nothing", "the record is empty"},
        {"seed=1", "line 1: game is missing"},
        {"game=roadster", "line 1: seed is missing"},
        {"\ngame=chess seed=1", "line 2: game must be mastermind or roadster, not 'chess'"},
        {"glassbox=2 game=chess shape=round", "line 1: this record is from a newer version"},
        {"glassbox=one", "line 1: glassbox must be a format version, not 'one'"},
        {"game=roadster\r\n\r\nsede=1", "line 3: unknown key 'sede'"},
        {"game=roadster\rseed=1\rSEED=1", "line 3: 'seed' is given twice"},
        {"game=mastermind seed=1 colours=5 colors=5", "line 1: 'colours' is given twice"},
        {"game=roadster seed=1 pegs=4", "line 1: 'pegs' is not a key of Roadster"},
        {"game=roadster seed=1\nwasd", "line 2: expected key=value, not 'wasd'"},
        {"game=roadster seed=4294967296",
         "line 1: seed must be a whole number from 0 to 4294967295, not '42"},
        {"game=roadster seed=-1", "line 1: seed must be a whole number"},
        {"game=roadster seed=0x10", "line 1: seed must be a whole number"},
        {"game=roadster seed=\x1b[2J",
         "line 1: seed must be a whole number from 0 to 4294967295, not '\\x1b[2J'"},
        {"game=roadster seed=1\nsize=8", "line 2: size must be a whole number from 9 to 25, not '8'"},
        {"game=roadster seed=1 hunt=101", "line 1: hunt must be a whole number from 0 to 100, not '101'"},
        {"game=roadster seed=1 decoys=no", "line 1: decoys must be wake or catch, not 'no'"},
        {"game=mastermind seed=1 pegs=7", "line 1: pegs must be a whole number from 2 to 6, not '7'"},
        {"game=mastermind seed=1 colours=10", "line 1: colours must be a whole number from 2 to 9, not '10'"},
        {"game=mastermind seed=1 rounds=0", "line 1: rounds must be a whole number from 1 to 99, not '0'"},
        {"game=mastermind seed=1 rng=bsd", "line 1: rng must be pcg32, glibc, msvc or macos, not 'bsd'"},
        {"game=mastermind secret=1237", "line 1: secret '1237': '7' is not a digit from 1 to 6"},
        {"game=roadster layout=A1,A2", "line 1: layout 'A1,A2': a layout has five cells"},
        {"game=roadster layout=A1,A2,A3,A4,A1", "line 1: layout 'A1,A2,A3,A4,A1': A1 is used twice"},
        {"game=roadster layout=A1,A2,A3,A4,J1 size=9", "line 1: layout 'A1,A2,A3,A4,J1': J1 is outside"},
        {"game=roadster layout=A1,A2,A3,A4,5A", "line 1: layout 'A1,A2,A3,A4,5A': '5A' is not a cell"},
        {"game=roadster seed=1 assisted=maybe", "line 1: assisted must be no or yes, not 'maybe'"},
        {"game=roadster seed=1 ended=2026-02-30", "line 1: ended must be a time in UTC"},
        {"game=roadster seed=1 result=draw", "line 1: result must be"},
        {"game=roadster seed=1 moves=wé", "line 1: move 2, 'é': a move is w, a, s or d"},
        {"game=roadster seed=1 moves=qw", "line 1: move 2, 'w': the game is already over"},
        {"game=mastermind seed=2930\nmoves=1234,\n123", "line 3: move 2, '123': a code has 4 digits, not 3"},
        {"game=mastermind seed=2930 moves=6332,q", "line 1: move 2, 'q': the game is already over"},
    };
    for (const auto& [record, expected] : refusals) {
        const RecordError refusal = refusal_of(record);
        CHECK(refusal.cause.message.substr(0, expected.size()) == expected);
        CHECK_FALSE(refusal.false_claim);
    }
}

TEST_CASE("A record may fill 1 MiB and no more") {
    std::string record(sample);
    record.resize(files::mebibyte, ' ');
    CHECK(read_record(record, testing::both_games()));
    CHECK(refusal_of(record + ' ').cause.message.contains("1 MiB"));
}

TEST_CASE("An edited record is reported, with how to accept the edit") {
    for (const std::string claim : {"check=4c0e505a", "result=won", "turns=3"}) {
        const RecordError refusal = refusal_of("game=mastermind seed=2930 moves=1234,6531 " + claim);
        CHECK(refusal.false_claim);
        CHECK(refusal.cause.message.ends_with("remove its " + claim.substr(0, claim.find('='))));
    }
}

TEST_CASE("Removing the claims is advised only where that would help") {
    const std::string whole(sample);
    CHECK(refusal_of(whole.substr(0, whole.size() - 5))
              .cause.message.ends_with("remove its check, result and turns"));
    for (const std::string& bad : {whole.substr(0, whole.size() - 1), whole + " colour=red", whole + ",1111"})
        CHECK_FALSE(refusal_of(bad).cause.message.contains("remove"));
}

TEST_CASE("A written record reads back whole, and no shorter part of it reads at all") {
    const RecordMetadata metadata{.assisted = true,
                                  .ended = std::chrono::sys_days(2026y / 12 / 25) + 9h + 30min};
    for (const std::string_view game : {sample,
                                        {"game=mastermind seed=2930"},
                                        {"game=mastermind pegs=3 rounds=12 rng=msvc secret=123 moves=111,q"},
                                        {"game=roadster seed=4 size=9 hunt=75 decoys=catch moves=wdw"},
                                        {"game=roadster layout=H3,A1,B7,K9,O15"}}) {
        for (const char separator : {' ', '\n'}) {
            std::string written = write_record(*recorded_game(game), metadata, separator);
            const Record read = read_record(written, testing::both_games()).value();
            CHECK(write_record(*read.timeline, read.metadata, separator) == written);
            CHECK(written.contains("ended=2026-12-25T09:30:00Z"));

            if (written.ends_with('\n')) written.pop_back();
            while (!written.empty()) {
                written.pop_back();
                CAPTURE(written);
                REQUIRE_FALSE(read_record(written, testing::both_games()));
            }
        }
    }
}

std::string name_in(const std::string& text) {
    const RecordOrError record = read_record(text, testing::both_games());
    return record ? record->metadata.name : record.error().cause.message;
}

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
    game.resume(parse_paused(write_paused(game.game()), first.timeline->kind()).value());
    CHECK(game.metadata("Bo").name == "Ada L");
    REQUIRE(game.play_written("1122"));
    CHECK(game.metadata("Bo").name == "Bo");
}

} // namespace
} // namespace glassbox
