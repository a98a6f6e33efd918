#include "glassbox/random/detail/c_rand.hpp"
#include "glassbox/random/dice.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cstdlib>

namespace glassbox {
namespace {

TEST_CASE("PCG32 gives its published first numbers") {
    Pcg32 generator(42, 54);
    for (const std::uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U})
        CHECK(generator.next() == expected);
}

TEST_CASE("below() draws again under the surplus, and logs every draw") {
    constexpr int bound = 1'500'000'000;
    constexpr std::uint32_t surplus = 1'294'967'296; // 2^32 mod bound
    Dice logged(7, Stream::Play);
    Dice silent = logged;
    DrawLog log;
    for (int i = 0; i < 50; ++i) CHECK(logged.below(bound, "test", log) == silent.below(bound));

    CHECK(log.size() > 50);
    Pcg32 raw(7, 2);
    for (const Draw& draw : log) {
        CHECK(draw.raw == raw.next());
        CHECK(draw.discarded == (draw.raw < surplus));
    }
}

TEST_CASE("below(1) still draws") {
    Dice dice(7, Stream::Play);
    CHECK(dice.below(1) == 0);
    CHECK(dice != Dice(7, Stream::Play));
}

TEST_CASE("The generator of this system's C library agrees with the real one") {
#ifdef _WIN32
    using SystemRand = detail::MsvcRand;
#else
    using SystemRand = detail::GlibcRand;
#ifndef __GLIBC__
    SKIP("this system's C library is neither glibc nor Microsoft's");
#endif
#endif
    std::vector<Seed> seeds{0, 1, 42, 2147483646, 2147483647, 2147483648, 2147483649, 4294967295};
    Pcg32 more(1, 1);
    while (seeds.size() < 500) seeds.push_back(more.next());
    for (const Seed seed : seeds) {
        CAPTURE(seed);
        SystemRand ours(seed);
        std::srand(seed);
        for (int i = 0; i < 70; ++i) REQUIRE(ours.next() == static_cast<std::uint32_t>(std::rand()));
    }
}

TEST_CASE("The MSVC and macOS generators give their published first numbers") {
    detail::MsvcRand msvc(1);
    for (const std::uint32_t expected : {41U, 18467U, 6334U}) CHECK(msvc.next() == expected);
    detail::MacosRand macos(1);
    for (const std::uint32_t expected : {16807U, 282475249U, 1622650073U}) CHECK(macos.next() == expected);
    CHECK(detail::MacosRand(0).next() == detail::MacosRand(123459876).next());
}

} // namespace
} // namespace glassbox
