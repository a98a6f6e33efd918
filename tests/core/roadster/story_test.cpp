#include "core/roadster/random_games.hpp"
#include "helpers/recorded_game.hpp"
#include "roadster/game.hpp"
#include "roadster/story.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <set>

namespace glassbox::roadster {
namespace {

/// In lower case.
std::multiset<std::string> words_of(std::string_view line) {
    std::multiset<std::string> words;
    for (const std::string_view word : text::split(line, " .,:!?")) words.insert(text::lower(word));
    return words;
}

Ending ending_of(const std::string& keys) {
    return ending(GameViews(*testing::recorded_game("game=roadster " + keys)).now());
}

TEST_CASE("The headline is the hint, unless something worse has happened") {
    const auto headline_of = [](const std::string& keys) {
        return headline(GameViews(*testing::recorded_game("game=roadster " + keys)).now()).text;
    };
    CHECK(headline_of("seed=26") == "Find the Roadster");
    CHECK(headline_of("seed=26 moves=w") == "Warmer");
    CHECK(headline_of("seed=26 moves=wa") == "Colder");
    CHECK(headline_of("seed=26 moves=waa") == "Elon wakes up!");
    CHECK(headline_of("layout=O15,B1,O13,H14,A1 moves=d") == "Wrong car!");
    // A warmer step that ends in a bolt.
    CHECK(headline_of("seed=1 wake=100 hunt=100 layout=O1,A15,B15,E1,A1 moves=dd") == "You bolt!");
}

TEST_CASE("Each step has one hint, which comes first, holds one of the two words and names no way") {
    std::set<std::string> wordings;
    for (Seed seed = 0; seed < 100; ++seed) {
        for (const State& state : testing::random_roadster_game(seed)) {
            const std::vector<Message> messages = narrate(view(state));
            const bool has_hint = state.result == Result::Playing && state.last && state.last->stepped_to;
            std::size_t mentions = 0;
            for (const Message& message : messages)
                mentions += words_of(message.text).count("warmer") + words_of(message.text).count("colder");
            REQUIRE(mentions == (has_hint ? 1U : 0U));
            if (!has_hint) continue;

            const std::multiset<std::string> words = words_of(messages.front().text);
            REQUIRE(words.contains(state.last->hint == Hint::Warmer ? "warmer" : "colder"));
            REQUIRE(words.contains("around") == state.last->turn_around);
            wordings.insert(messages.front().text);
        }
    }
    CHECK(wordings.size() >= 6);
    for (const std::string& wording : wordings)
        for (const char* way :
             {"north", "west", "south", "east", "up", "down", "left", "right", "w", "a", "s", "d"})
            CHECK_FALSE(words_of(wording).contains(way));
}

TEST_CASE("Each Roadster ending says why") {
    CHECK(ending_of("layout=B1,H8,H9,H10,A1 moves=d").title == "You found the Roadster in 1 turn!");
    CHECK(ending_of("layout=B1,H8,H9,H10,A1 moves=q").reason == "The Roadster was at B1.");
    CHECK(ending_of("layout=H8,B1,H9,H10,A1 decoys=catch moves=d").reason.contains("Yugo's door woke Elon"));
    CHECK(ending_of("layout=H8,B1,C1,H10,A1 moves=dd").reason.contains("Pinto while Elon was awake"));
    const Ending caught = ending_of("seed=107 moves=wdwwwwwasawwa");
    CHECK(caught.title == "You are the Starman!");
    CHECK(caught.reason.contains("your one escape was spent"));
}

} // namespace
} // namespace glassbox::roadster
