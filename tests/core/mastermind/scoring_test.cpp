#include "mastermind/notation.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <set>

namespace glassbox::mastermind {
namespace {

std::vector<Code> every_code(int pegs, Digit colours) {
    if (pegs == 0) return {Code{}};
    std::vector<Code> codes;
    for (const Code& shorter : every_code(pegs - 1, colours))
        for (Digit digit = 1; digit <= colours; ++digit) codes.emplace_back(shorter).push_back(digit);
    return codes;
}

/// As with pencil and paper: cross out each digit that earns a mark. It counts no colours, unlike `score`.
Clue score_by_crossing_out(std::string secret, std::string guess) {
    Clue clue;
    for (std::size_t place = secret.size(); place-- > 0;) {
        if (secret[place] != guess[place]) continue;
        secret.erase(place, 1);
        guess.erase(place, 1);
        ++clue.exact;
    }
    for (const char digit : guess) {
        const std::size_t place = secret.find(digit);
        if (place == std::string::npos) continue;
        secret.erase(place, 1);
        ++clue.misplaced;
    }
    return clue;
}

TEST_CASE("All 1296 x 1296 pairs score as they do by crossing out") {
    const std::vector<Code> codes = every_code(4, 6);
    REQUIRE(std::set(codes.begin(), codes.end()).size() == 1296);
    std::vector<std::string> written(codes.size());
    std::ranges::transform(codes, written.begin(), [](const Code& code) { return to_string(code); });
    for (std::size_t secret = 0; secret < codes.size(); ++secret)
        for (std::size_t guess = 0; guess < codes.size(); ++guess)
            if (score(codes[secret], codes[guess]) != score_by_crossing_out(written[secret], written[guess]))
                FAIL("secret " << written[secret] << ", guess " << written[guess]);
}

TEST_CASE("A digit of the secret earns one mark at most, and every O comes first") {
    CHECK(to_string(score({1, 2, 3, 4}, {1, 1, 2, 2})) == "O #");
    CHECK(to_string(score({1, 2, 3, 4}, {5, 5, 1, 1})) == "#");
    CHECK(to_string(score({1, 2, 3, 4}, {2, 1, 3, 4})) == "O O # #");
    CHECK(to_string(score({1, 2, 3, 4}, {5, 5, 6, 6})).empty());
    CHECK(to_string(score({9, 9, 1, 1, 8, 7}, {1, 9, 9, 9, 7, 7})) == "O O # #");
}

TEST_CASE("Pairing gives the marks of the clue, each from a different digit of the secret") {
    const std::vector<Code> codes = every_code(4, 3);
    for (const Code& secret : codes) {
        for (const Code& guess : codes) {
            const std::vector<Pairing> pairings = pair_digits(secret, guess);
            Clue marks;
            std::set<int> used;
            for (int place = 0; place < guess.size(); ++place) {
                if (pairings[place].mark == Mark::None) continue;
                const int partner = pairings[place].secret_position.value();
                REQUIRE(secret[partner] == guess[place]);
                REQUIRE((partner == place) == (pairings[place].mark == Mark::Exact));
                REQUIRE(used.insert(partner).second);
                ++(partner == place ? marks.exact : marks.misplaced);
            }
            REQUIRE(marks == score(secret, guess));
        }
    }
}

TEST_CASE("Pairing says why each digit earned its mark, or none") {
    const std::vector<Pairing> pairings = pair_digits({1, 2, 3, 4}, {1, 1, 2, 5});
    CHECK(pairings[0].reason == "1 is in the right place: O.");
    CHECK(pairings[1].reason == "The code's only 1 has already earned a mark: none for this one.");
    CHECK(pairings[2].reason == "2 is in the code, but in place 2: #.");
    CHECK(pairings[3].reason == "5 is not in the code: no mark.");
    CHECK(pair_digits({6, 3, 3, 2}, {3, 3, 3, 1})[0].reason ==
          "The code's 2 copies of 3 have each earned a mark: none for this one.");
}

} // namespace
} // namespace glassbox::mastermind
