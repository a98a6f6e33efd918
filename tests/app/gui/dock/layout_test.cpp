// The dock's tree, its text and its geometry, with no Dear ImGui.
#include "glassbox/random/dice.hpp"
#include "gui/dock/layout.hpp"
#include "gui/dock/saved_layouts.hpp"
#include "gui/widgets/theme.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

namespace glassbox::gui::dock {
namespace {

Expected<Layout> parse_layout(std::string_view text) {
    return parse_layouts(text).transform(
        [](const SavedLayouts& layouts) { return layouts.arranged.front(); });
}

std::string write_layout(const Layout& layout) {
    return write_layouts({.arranged = {layout}});
}

bool overlap(Rect a, Rect b) {
    return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

void edit_at_random(Layout& layout, const std::vector<Key>& keys, Dice& dice) {
    const auto any_key = [&] { return keys[dice.below(static_cast<int>(keys.size()))]; };
    const auto any_fraction = [&] { return static_cast<float>(dice.below(300) - 100) / 100; };
    const Key key = any_key();
    switch (dice.below(9)) {
    case 0: return layout.tear_off(key, {any_fraction(), any_fraction(), any_fraction(), any_fraction()});
    case 1: return layout.open(key);
    case 2: layout.closed.insert(key); return;
    case 3: return layout.grow(key, Axis::Down, any_fraction(), [](const Key&) { return true; });
    case 4: return layout.dock(key, {"", static_cast<Side>(dice.below(5))});
    case 5: return layout.move(key, {any_fraction(), any_fraction(), any_fraction(), any_fraction()});
    case 6: return layout.raise(key);
    default: return layout.dock(key, {any_key(), static_cast<Side>(dice.below(5)), any_key()});
    }
}

TEST_CASE("No run of edits loses, doubles or overlaps a window, and each result can be saved") {
    Layout layout = parse_layout(assets::play_layout()).value();
    std::vector<Key> keys = layout.keys();
    std::ranges::sort(keys);
    Dice dice(1, Stream::Bot);
    for (int edit = 0; edit < 1500; ++edit) {
        edit_at_random(layout, keys, dice);
        std::vector<Key> now = layout.keys();
        std::ranges::sort(now);
        REQUIRE(now == keys);
        const std::string written = write_layout(layout);
        REQUIRE(write_layout(parse_layout(written).value()) == written);

        const Rect area{10, 30, 1260, 680};
        const IsShown is_shown = [&](const Key& key) { return !layout.closed.contains(key); };
        std::vector<Claim> claims;
        for (const Key& key : keys)
            if (is_shown(key)) claims.push_back({key, {22, 12}, claims.size() < 2});
        const Arrangement arrangement = arrange(layout, area, {}, claims, [](const Key&) { return 100.0F; });
        const auto is_in_place = [&](const Pane& pane) {
            const auto covers = [&](const Pane& other) {
                return &other != &pane && !other.floats && overlap(pane.rect, other.rect);
            };
            return area.contains(pane.rect.x, pane.rect.y) &&
                   area.contains(pane.rect.x + pane.rect.width - 1, pane.rect.y + pane.rect.height - 1) &&
                   (pane.floats || std::ranges::none_of(arrangement.panes, covers));
        };
        REQUIRE(std::ranges::all_of(arrangement.panes, is_in_place));
        REQUIRE(std::ranges::all_of(
            keys, [&](const Key& key) { return is_shown(key) == (arrangement.pane_of(key) != nullptr); }));
    }
}

TEST_CASE("A tab goes in front of the one that it is dropped on") {
    Layout layout{.root = {.tabs = {"a", "b", "c"}, .selected = "a"}};
    layout.dock("c", {"a", Side::Tabs, "b"});
    CHECK(layout.root == Node{.tabs = {"a", "c", "b"}, .selected = "c"});
}

TEST_CASE("A layout that is cut off anywhere is refused") {
    const std::string whole = write_layout(parse_layout(assets::play_layout()).value());
    for (std::size_t length = 0; length + 1 < whole.size(); ++length)
        CHECK_FALSE(parse_layout(whole.substr(0, length)));
}

TEST_CASE("A layout that was edited by hand reads the same") {
    const Expected<Layout> layout =
        parse_layout("[glassboxdock][layout]\r\nVersion = \"1\" ; note\r\nPane = A, *b # note\r\nEnd");
    REQUIRE(layout);
    CHECK(layout->root == Node{.tabs = {"a", "b"}, .selected = "b"});
}

TEST_CASE("A damaged layout is refused with its line and cause") {
    const auto cause = [](const std::string& body) {
        return parse_layout("[GlassboxDock][Layout]\n" + body + "\nEnd").error().message;
    };
    CHECK(cause("Version=3").starts_with("line 2: this version of Glassbox does not know"));
    CHECK(cause("Version=1\nPane=a,a") == "line 3: 'a' is placed twice");
    CHECK(cause("Version=1\nPane=a%s") == "line 3: 'a%s' is not a window's name");
    CHECK(cause("Version=1\nSplit=down,nan").contains("not 'nan'"));
    CHECK(cause("Version=1\nSplit=down,500\nPane=a") == "line 5: expected Split or Pane, not 'end'");
    CHECK(cause("Version=2\nName=a%1Bb").starts_with("line 3: a layout's name is at most 40"));
    CHECK(cause("Version=2\nEnd\n[GlassboxDock][Layout]\nVersion=2") ==
          "line 5: two layouts are called 'My layout'");
    std::string endless = "Version=1";
    for (int depth = 0; depth < 50'000; ++depth) endless += "\nSplit=down,500";
    CHECK(cause(endless).ends_with("the layout is cut off"));
}

TEST_CASE("Of two windows of version 1 that have become one, the open one keeps its place") {
    const auto upgraded = [](const std::string& closed) {
        return parse_layout("[GlassboxDock][Layout]\nVersion=1\nPane=a,mastermind-coach\n"
                            "Float=roadster-coach,1,2,300,400\nFloat=strategies,150,40,700,920\n"
                            "Float=simulation,5,6,700,800\nFloat=help,220,50,560,900\nClosed=" +
                            closed + "\nEnd")
            .value();
    };
    CHECK(write_layout(upgraded("mastermind-coach,strategies,help"))
              .ends_with("Pane=a\nFloat=coach,1,2,300,400\nFloat=strategies,5,6,700,800\nClosed=\nEnd\n"));
    CHECK(
        write_layout(upgraded("roadster-coach,simulation"))
            .ends_with(
                "Pane=a,coach\nFloat=strategies,150,40,700,920\nFloat=help,220,50,560,900\nClosed=\nEnd\n"));
    CHECK(upgraded("mastermind-coach,roadster-coach").closed == std::set<Key>{"coach"});
}

TEST_CASE("A layout's name is kept exactly, and a bad one is refused") {
    SavedLayouts layouts;
    layouts.use("Teach");
    for (const char* name : {"Lecture #3; 100%", "\"Übung\" ##id %s", "[GlassboxDock][Saved]"}) {
        REQUIRE(layouts.save_as(name));
        CHECK(layouts.arranged.front().name == name);
        CHECK(parse_layouts(write_layouts(layouts)).value() == layouts);
    }
    CHECK(layouts.save_as(" ").error().message == "a layout needs a name");
    CHECK(layouts.save_as("play").error().message == "'play' is the name of a preset");
    CHECK_FALSE(layouts.save_as(std::string(41, 'a')));
    while (layouts.saved.size() < SavedLayouts::max_saved)
        REQUIRE(layouts.save_as(std::to_string(layouts.saved.size())));
    CHECK_FALSE(layouts.save_as("one more"));
    CHECK(layouts.save_as("LECTURE #3; 100%"));
}

} // namespace
} // namespace glassbox::gui::dock
