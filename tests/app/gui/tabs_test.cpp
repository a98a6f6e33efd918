// Several windows or tabs on one home folder.
#include "app/gui/robot.hpp"
#include "gui/model/sharing.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace glassbox::testing {
namespace {

/// Every window's traits, which only a shell knows.
const std::vector<gui::WindowInfo>& all_windows() {
    static const std::vector<gui::WindowInfo> windows = [] {
        Robot robot;
        robot.app().use_lesson_workspace();
        return robot.workspace().windows();
    }();
    return windows;
}

/// A tab with nothing to draw on, so that there can be several at once.
struct Tab {
    Tab(const ScratchFolder& home, const std::string& address, const std::string& memory = "")
        : platform(home.path(), {.page = laptop_browser().page, .memory = memory}) {
        if (!address.empty()) REQUIRE(documents.open_fragment(app, address, !memory.empty()));
    }

    void guess(std::string_view code) {
        app.change_game([&](Controller& game) { std::ignore = game.play_written(code); });
    }
    void write(const std::string& title) {
        documents.lesson.write(app);
        documents.lesson.set_title(title);
        app.leave_lesson();
    }
    [[nodiscard]] std::string address() const { return documents.fragment(app); }
    [[nodiscard]] const GameStatus& status() const { return app.game().status(); }

    TestPlatform platform;
    gui::Documents documents{gui::Presenter(both_tutors())};
    gui::AppState app{platform, both_games(), all_windows()};
    gui::Storage storage{app, documents.lesson};
};

std::deque<stats::PastGame> history_in(const ScratchFolder& home) {
    Progress progress;
    return stats::load_history(home / "data/history.txt", both_games(), progress).value().log().games();
}

std::string drafts_in(const ScratchFolder& home) {
    std::string all;
    for (const files::Path& path : files::list(home / "data", "lesson-draft", "")) all += contents_of(path);
    return all;
}

constexpr const char* teachers_link = "game=mastermind&seed=2930";

/// Somebody who uses up to four tabs at random, and a note of all that they have done.
class TabUser {
public:
    explicit TabUser(Seed seed) : dice_(seed, Stream::Bot) { open(teachers_link); }

    void act() {
        const int choice = dice_.below(20);
        if (choice < 3) return go_to(dice_.below(static_cast<int>(tabs_.size())));
        if (choice < 5) return open(any_address());
        if (choice < 6) return close();
        if (choice < 8) return reload();
        if (choice < 10) return follow(any_address());
        if (choice < 12) return save_something();
        play();
    }

    void check() {
        tab().storage.sync();
        std::multiset<GameId> kept;
        std::set<GameId> won;
        std::set<Seed> won_unaided;
        for (const stats::PastGame& game : history_in(home_)) {
            kept.insert(*game.metadata.id);
            if (game.end.result != Result::Won) continue;
            won.insert(*game.metadata.id);
            if (!game.metadata.assisted) REQUIRE(won_unaided.insert(game.seed).second);
        }
        for (const GameId id : tab().app.stored.under_way(kind_of<mastermind::Game>())) kept.insert(id);
        REQUIRE(kept == std::multiset(begun_.begin(), begun_.end()));
        REQUIRE(won == won_);

        const Tab fresh(home_, "");
        std::set<std::string> layouts;
        for (const gui::dock::Layout& layout : fresh.app.workspace().layouts().saved)
            layouts.insert(layout.name);
        REQUIRE(layouts == layouts_);
        REQUIRE(fresh.app.settings == settings_);
        REQUIRE(drafts_in(home_).contains(draft_title_));
    }

    [[nodiscard]] std::size_t wins() const { return won_.size(); }

private:
    Tab& tab() { return *tabs_.back(); }
    std::string any_address() { return addresses_.at(dice_.below(static_cast<int>(addresses_.size()))); }

    /// The shell syncs whenever it loses or gains the focus.
    void go_to(int index) {
        tab().storage.sync();
        std::swap(tabs_.at(index), tabs_.back());
        tab().storage.sync();
    }

    void open(const std::string& address) {
        if (tabs_.size() == 4) close();
        if (!tabs_.empty()) tab().storage.sync();
        tabs_.push_back(std::make_unique<Tab>(home_, address));
    }

    void close() {
        if (tabs_.size() == 1) return;
        tab().storage.sync();
        tabs_.pop_back();
        tab().storage.sync();
    }

    void reload() {
        tab().storage.sync();
        const std::unique_ptr<Tab> before = std::exchange(
            tabs_.back(), std::make_unique<Tab>(home_, tab().address(), tab().storage.memory()));
        REQUIRE(tab().app.game().record() == before->app.game().record());
        REQUIRE(tab().app.workspace().layout() == before->app.workspace().layout());
    }

    /// An address of the only game under way on its seed must lead to that game.
    void follow(const std::string& address) {
        tab().storage.sync();
        const std::vector<GameId> under_way = tab().app.stored.under_way(kind_of<mastermind::Game>());
        REQUIRE(tab().documents.open_fragment(tab().app, address));
        if (std::ranges::contains(under_way, game_at_[address]))
            REQUIRE(std::ranges::contains(under_way, tab().status().id));
    }

    void play() {
        gui::AppState& app = tab().app;
        const int choice = dice_.below(10);
        if (choice == 0 || (choice > 5 && app.timeline().has_ended()))
            return app.change_game([&](Controller& game) { game.start(dice_.below(30)); });
        if (choice == 1) return app.change_game(&Controller::undo);
        if (choice == 2) return gui::watch_record(app, "game=mastermind seed=99 moves=1111,q");
        const mastermind::Code secret = mastermind::GameTimeline::from(app.timeline()).state().secret;
        const bool can_count = tab().status().counted != Counted::Yes;
        tab().guess(choice < 5 ? to_string(secret)
                               : text::format("12{}{}", dice_.below(6) + 1, dice_.below(6) + 1));
        if (can_count) begun_.insert(tab().status().id);
        if (can_count && app.timeline().game_progress().result == Result::Won) won_.insert(tab().status().id);
        addresses_.push_back(tab().address());
        game_at_[tab().address()] = tab().status().id;
    }

    void save_something() {
        gui::AppState& app = tab().app;
        const int choice = dice_.below(5);
        const std::string name = text::format("number {}.", dice_.below(1000));
        if (choice == 0) app.settings.zoom = settings_.zoom = 70 + dice_.below(100);
        if (choice == 1) app.settings.name = settings_.name = name;
        if (choice == 2) tab().write(draft_title_ = name);
        if (choice == 3) app.workspace().show(dice_.below(2) == 0 ? "seed" : "dice");
        if (choice == 4)
            app.workspace().change_saved_layouts([&](gui::dock::SavedLayouts& layouts) {
                if (layouts.save_as(name)) layouts_.insert(name);
            });
    }

    ScratchFolder home_;
    Dice dice_;
    std::vector<std::unique_ptr<Tab>> tabs_; ///< The last has the focus.
    std::vector<std::string> addresses_{teachers_link, "game=mastermind&seed=1"};
    std::map<std::string, GameId> game_at_;
    std::set<GameId> begun_;
    std::set<GameId> won_;
    std::set<std::string> layouts_;
    gui::Settings settings_;
    std::string draft_title_;
};

TEST_CASE("In any use of several tabs, each game counts exactly once and nothing saved is lost") {
    const Seed seed = GENERATE(1U, 2U, 3U);
    CAPTURE(seed);
    TabUser user(seed);
    for (int action = 1; action <= 300; ++action) {
        CAPTURE(action);
        user.act();
        if (action % 10 == 0) user.check();
    }
    CHECK(user.wins() > 3);
}

TEST_CASE("A game's address opens that game, under way or finished") {
    const ScratchFolder home;
    Tab first(home, teachers_link);
    first.guess("1234");
    first.storage.sync();
    const std::string address = first.address();
    Tab second(home, GENERATE_COPY(address, std::string(teachers_link)));
    CHECK(second.app.timeline().moves() == "1234");
    CHECK(std::string(second.app.notices.list().at(0).button) == "Start again");
    // Neither hears of the other in time.
    first.guess("6332");
    second.guess("6332");
    second.storage.sync();
    Tab third(home, address);
    third.guess("6332");
    REQUIRE(history_in(home).size() == 1);
    CHECK_FALSE(history_in(home).front().metadata.assisted);

    const Tab afresh(home, teachers_link);
    CHECK(afresh.app.timeline().last() == 0);
    CHECK(afresh.status().assisted);
}

TEST_CASE("Moves that two tabs make at once are both kept") {
    const ScratchFolder home;
    Tab first(home, teachers_link);
    first.storage.sync();
    Tab second(home, teachers_link);
    first.guess("1111");
    second.guess("2222");
    for (Tab* tab : {&first, &second, &first}) tab->storage.sync();
    for (const Tab* tab : {&first, &second}) {
        CHECK((tab->app.timeline().has_line("1111") && tab->app.timeline().has_line("2222")));
        CHECK(tab->status().assisted);
    }
}

TEST_CASE("A second tab that opens the editor leaves a draft alone, and two that edit it get one each") {
    const ScratchFolder home;
    Tab first(home, "");
    Tab early(home, "");
    first.write("Loops");
    first.storage.sync();
    early.documents.lesson.write(early.app);
    early.storage.sync();
    CHECK(drafts_in(home).contains("Loops"));

    Tab late(home, "");
    CHECK(late.app.notices.list().at(0).text.contains("still here"));
    first.write("Arrays");
    late.write("Pointers");
    for (Tab* tab : {&first, &late}) tab->storage.sync();
    CHECK((drafts_in(home).contains("Arrays") && drafts_in(home).contains("Pointers")));

    late.documents.lesson.write(late.app);
    const Tab reloaded(home, "", late.storage.memory());
    CHECK(reloaded.app.in_lesson());
    CHECK(reloaded.documents.lesson.lesson()->title == "Pointers");
}

TEST_CASE("A draft that cannot be stored is not dropped without a question") {
    const ScratchFolder home;
    home.write("data", "a file where the folder should be");
    Tab tab(home, "");
    tab.write("Loops");
    tab.storage.sync();
    tab.app.exit();
    CHECK_FALSE(tab.platform.stop_requested());
    std::get<gui::Question>(*tab.app.take_dialog()).once_answered(tab.app);
    CHECK(tab.platform.stop_requested());
}

} // namespace
} // namespace glassbox::testing
