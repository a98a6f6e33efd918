#include "helpers/recorded_game.hpp"
#include "records/word.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox {
namespace {

std::string word_for(std::string_view name, std::string_view record) {
    const std::unique_ptr<Timeline> game = testing::recorded_game(record);
    return write_word(name, record_until(*game, game->last(), {.assisted = true}));
}

/// Each hand-in as its name and its moves, or '!' where it is damaged.
std::string hand_ins_in(const std::string& carrier) {
    std::string found;
    read_records(carrier, 1, testing::both_games(), [&](const PlacedRecord& placed) {
        const RecordOrError& read = placed.record;
        found += read ? read->metadata.name + ' ' + read->timeline->moves() + ';' : read.error().name + "!;";
        if (!read) CHECK_FALSE(read.error().cause.message.contains("edited"));
        return true;
    });
    return found;
}

TEST_CASE("A hand-in is letters and digits, and keeps its game, its name and its mark") {
    const std::string word = word_for("Seán = #1", "game=roadster seed=2930 hunt=50 moves=wwa");
    CHECK(word.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") == std::string::npos);
    const Record record =
        read_record("Hi,\n" + word + ".\n> game=roadster seed=1", testing::both_games()).value();
    CHECK(record.metadata.name == "Seán = #1");
    CHECK(record.metadata.assisted);
    CHECK(digest(*record.timeline) ==
          digest(*testing::recorded_game("game=roadster seed=2930 hunt=50 moves=wwa")));
    CHECK_FALSE(read_record(word + ' ' + word_for("Bo", "game=roadster seed=1"), testing::both_games()));
}

TEST_CASE("A hand-in that has been given out stays readable") {
    CHECK(hand_ins_in("gbxgame1ifsgdgwduvnq0m5qw2zj5nvqxg5dfojwws3teebzwkzlehuzdsmzqebww65tfom6tcmrtgqwdmmztg"
                      "liuj2il9gbxend") == "Ada 1234,6332;");
}

TEST_CASE("A hand-in survives its carrier, and a break at any place") {
    const std::string word = word_for("Ada", "game=mastermind seed=2930 moves=1234,6332");
    std::string shouted = word;
    for (char& c : shouted) c = text::is_letter(c) ? static_cast<char>(c - 'a' + 'A') : c;
    const std::vector<std::string> carriers{shouted,
                                            "<g.html#" + word + "|g.html#" + word.substr(0, 30) + "\\u2026>",
                                            R"({"text":"mine:\n)" + word + R"(\nbye"})",
                                            "https://safe.example/?url=g.html%23" + word + "&data=5",
                                            "https://guard.example/v2/url?u=g.html-23" + word + "&d=Dw",
                                            "[" + word + "](g.html#" + word + ")",
                                            "<a href=\"g.html#" + word + "\">g.html#" + word.substr(0, 20) +
                                                "…</a>"};
    for (const std::string& carrier : carriers) {
        CAPTURE(carrier);
        CHECK(hand_ins_in(carrier) == "Ada 1234,6332;");
    }
    for (const char* insertion : {"=\n", "\n> > ", " ", "-\n", "<wbr>", "</p>\n<p class=x>", "<br>&gt; ",
                                  "&#8203;", R"(\r\n\u003e )", "=20\n", "%0A"})
        for (std::size_t at = 1; at < word.size(); ++at) {
            CAPTURE(insertion, at);
            CHECK(hand_ins_in(std::string(word).insert(at, insertion)) == "Ada 1234,6332;");
        }
}

TEST_CASE("A damaged hand-in is found, and costs no other") {
    const std::string word = word_for("Ada", "game=mastermind seed=2930 moves=1234,6332");
    const std::string next = "\nbo wrote <g.html#" + word_for("Bo", "game=roadster seed=2930 moves=ww") + '>';
    for (std::size_t at = 0; at < word.size(); ++at) {
        CAPTURE(at);
        CHECK(hand_ins_in(std::string(word).replace(at, 1, word[at] == 'k' ? "m" : "k") + next)
                  .ends_with("!;Bo ww;"));
        CHECK(hand_ins_in(std::string(word).erase(at, 1) + next).ends_with("!;Bo ww;"));
    }
    CHECK(hand_ins_in(word.substr(0, 50) + next) == "Ada!;Bo ww;");
    CHECK(hand_ins_in(word.substr(50) + next) == "!;Bo ww;");
}

} // namespace
} // namespace glassbox
