#include "game/seeds.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox {
namespace {

bool any_seed(Seed /*seed*/) {
    return true;
}

TEST_CASE("A seed search includes both ends, and ends at the highest seed") {
    Progress progress;
    std::vector<Seed> found;
    const auto keep = [&](Seed seed) {
        found.push_back(seed);
        return found.size() < 5;
    };
    search_seeds({.from = 4294967294}, any_seed, keep, progress);
    CHECK(found == std::vector<Seed>{4294967294, 4294967295});
}

TEST_CASE("A cancelled seed search soon stops") {
    Progress progress;
    Seed latest = 0;
    const auto cancel = [&](Seed seed) {
        progress.cancel();
        latest = seed;
        return true;
    };
    search_seeds({.to = 1'000'000}, any_seed, cancel, progress);
    CHECK(latest < 10'000);
}

} // namespace
} // namespace glassbox
