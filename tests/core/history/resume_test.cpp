#include "helpers/recorded_game.hpp"
#include "helpers/scratch_folder.hpp"
#include "history/history.hpp"
#include "history/resume.hpp"
#include "history/scorekeeper.hpp"
#include "mastermind/game.hpp"
#include "roadster/game.hpp"

#include <catch2/catch_test_macros.hpp>

#include <map>

namespace glassbox {
namespace {

/// As version 1 stores a game. Later versions must go on reading it.
constexpr std::string_view stored = "resume=1 cursor=1 counted=yes played=yes\n"
                                    "glassbox=1 game=mastermind check=b1fc11f3 assisted=yes seed=2930 "
                                    "result=playing turns=2 moves=1234,1111\n"
                                    "fork=1 moves=1234,6332\n";

Controller control(std::string_view record) {
    return Controller(testing::recorded_game(record));
}

TEST_CASE("A stored game comes back with its cursor, status and replaced lines") {
    const OpenGame paused = parse_paused(stored, kind_of<mastermind::Game>()).value();
    CHECK(paused.timeline->moves() == "1234,1111");
    CHECK(paused.timeline->cursor() == 1);
    CHECK((paused.status.assisted && paused.status.counted == Counted::Yes && paused.status.played_here));
    REQUIRE(paused.timeline->bring_back(0));
    CHECK(paused.timeline->game_progress().result == Result::Won);
}

TEST_CASE("A game put aside and taken up again is the same game") {
    Controller before = control("game=roadster seed=107 hunt=20");
    SECTION("at its start") {}
    SECTION("in mid-game") {
        REQUIRE(before.play<roadster::Game>(roadster::Direction::North));
    }
    SECTION("with replaced lines") {
        for (const roadster::Direction move : roadster::directions) {
            REQUIRE(before.play<roadster::Game>(move));
            before.undo();
        }
    }
    OpenGame paused = parse_paused(write_paused(before.game()), kind_of<roadster::Game>()).value();
    Controller after = control("game=roadster seed=1");
    after.resume(std::move(paused));
    CHECK(write_paused(after.game()) == write_paused(before.game()));
    CHECK(roadster::GameTimeline::from(after.timeline()).state() ==
          roadster::GameTimeline::from(before.timeline()).state());
}

TEST_CASE("A game that is resumed again and again counts once") {
    const GameKind& kind = kind_of<mastermind::Game>();
    const testing::ScratchFolder home;
    home.write("resume-mastermind.txt",
               "resume=1 cursor=1 counted=no played=yes\ngame=mastermind seed=2930 moves=1234\n");
    const StoredGames games(home.path(), [](const Expected<void>& outcome) { REQUIRE(outcome); });
    // Nothing is stored, as after a crash.
    for (int start = 0; start < 4; ++start) {
        stats::Scorekeeper score(home.path(), [](const std::string& warning) { FAIL(warning); });
        Controller controller(kind.start(0, {}).value(), score.bookkeeping());
        controller.resume(games.to_resume(kind, 0).value());
        if (start % 2 == 0) REQUIRE(controller.play_written("6332"));
        controller.start(7);
        if (start == 3) controller.undo(); // Must not take back the win of an earlier start.
    }
    const std::string history = testing::contents_of(home / "history.txt");
    CHECK(std::ranges::count(history, '\n') == 1);
    CHECK(history.contains("result=won"));
}

TEST_CASE("A finished game's mark is final after a restart of the program too") {
    Controller before = control("game=mastermind seed=2930 moves=1234,6332");
    before.seek(0);
    REQUIRE(before.play_written("1111"));
    Controller after = control("game=mastermind seed=1");
    after.resume(parse_paused(write_paused(before.game()), kind_of<mastermind::Game>()).value());
    CHECK(after.status().assisted);
    REQUIRE(after.bring_back(0));
    CHECK_FALSE(after.status().assisted);
}

TEST_CASE("Every game under way stays stored, and only the latest of the others") {
    const testing::ScratchFolder home;
    const GameKind& kind = kind_of<mastermind::Game>();
    const StoredGames games(home.path(), [](const Expected<void>& outcome) { REQUIRE(outcome); });
    Controller controller(kind.start(0, {}).value(),
                          {.store = [&](OpenGame& game) { REQUIRE(games.store(game)); }});
    REQUIRE(controller.play_written("1234"));
    controller.open({kind.start(1, {}).value()});
    for (Seed seed = 2; seed < 40; ++seed) controller.start(seed);
    CHECK(files::list(home.path(), "resume-", "").size() == StoredGames::max_spare + 1);
    CHECK(games.to_resume(kind, 0)->timeline->moves() == "1234");
    CHECK(games.find({kind.start(38, {}).value()}));
    CHECK_FALSE(games.find({kind.start(2, {}).value()}));
}

TEST_CASE("The longest record that opens gives a history line and a resume file that open") {
    std::string record = "game=roadster layout=O15,B1,A2,A1,B2 seed=3 moves=";
    while (record.size() + 2 <= files::max_text_bytes) record += "sw";
    const testing::ScratchFolder home;
    stats::Scorekeeper score(home.path(), [](const std::string& warning) { FAIL(warning); });
    Controller controller(testing::recorded_game(record), score.bookkeeping());
    const Position last = controller.timeline().last();
    controller.seek(last - 1);
    REQUIRE(controller.quit());

    Progress progress;
    const stats::History history =
        stats::load_history(score.history_file(), testing::both_games(), progress).value();
    CHECK(history.log().games().at(0).end.turns == last - 1);
    CHECK(parse_paused(write_paused(controller.game()), kind_of<roadster::Game>())
              .value()
              .timeline->replaced_lines()
              .at(0)
              .moves.size() == static_cast<std::size_t>(last));
}

TEST_CASE("A damaged stored game is refused") {
    CHECK_FALSE(parse_paused(stored, kind_of<roadster::Game>()));
    for (std::size_t length = 0; length + 1 < stored.find("fork"); ++length)
        CHECK_FALSE(parse_paused(stored.substr(0, length), kind_of<mastermind::Game>()));
    for (const auto& [good, bad] : std::map<std::string, std::string>{{"resume=1", "resume=2"},
                                                                      {"cursor=1", "cursor=3"},
                                                                      {"counted=yes", "counted"},

                                                                      {"6332", "6337"}}) {
        std::string damaged(stored);
        damaged.replace(damaged.find(good), good.size(), bad);
        CHECK_FALSE(parse_paused(damaged, kind_of<mastermind::Game>()));
    }
}

} // namespace
} // namespace glassbox
