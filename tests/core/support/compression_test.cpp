#include "glassbox/random/dice.hpp"
#include "support/compression.hpp"

#include <catch2/catch_test_macros.hpp>
#include <miniz.h>

using namespace glassbox;
using namespace glassbox::packing;
using namespace std::string_literals;

TEST_CASE("Any text comes back from its word, which ends in a letter", "[packing]") {
    Dice dice(1, Stream::Bot);
    for (std::string text; text.size() < 200; text += static_cast<char>(dice.below(256))) {
        const std::string word = compress_base64url(text);
        CHECK(word.back() == 'A');
        CHECK(decompress_base64url(word, 200) == text);
    }
}

TEST_CASE("A word that is cut off, changed or too large gives nothing", "[packing]") {
    const std::string word = compress_base64url("Which clue does 3333 earn?");
    CHECK(!decompress_base64url(word.substr(0, word.size() - 5), 100));
    CHECK(!decompress_base64url(word.substr(0, 9) + (word[9] == 'x' ? "y" : "x") + word.substr(10), 100));
    CHECK(!decompress_base64url(word + "!", 100));
    CHECK(!decompress_base64url(compress_base64url(std::string(101, ' ')), 100));
}

TEST_CASE("A PNG has the standard's signature, header, rows and end", "[packing]") {
    const std::string png = to_png({.width = 1, .height = 2, .pixels = {{10, 20, 30}, {11, 20, 29}}});
    CHECK(png.starts_with("\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\0\x01\0\0\0\x02\x08\x02\0\0\0"s));
    CHECK(png.ends_with("\0\0\0\0IEND\xae\x42\x60\x82"s));

    const std::string data = png.substr(png.find("IDAT") + 4);
    std::string rows(8, ' ');
    CHECK(tinfl_decompress_mem_to_mem(rows.data(), rows.size(), data.data(), data.size(),
                                      TINFL_FLAG_PARSE_ZLIB_HEADER) == 8);
    CHECK(rows == "\0\x0a\x14\x1e\0\x0b\x14\x1d"s);
}
