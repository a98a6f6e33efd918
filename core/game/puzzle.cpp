#include "game/puzzle.hpp"

#include "glassbox/random/pcg32.hpp"
#include "support/text.hpp"

#include <charconv>

namespace glassbox {
namespace {

/// Doing it twice gives the text back.
std::string masked(std::string text, unsigned key) {
    constexpr std::uint64_t stream = 13;
    Pcg32 generator(key, stream);
    for (char& c : text) c = static_cast<char>(static_cast<unsigned char>(c) ^ generator.next());
    return text;
}

/// 0 for other text, which the caller's comparison then refuses.
unsigned from_hex(std::string_view digits) {
    unsigned value = 0;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value, 16);
    return value;
}

} // namespace

std::string scramble(std::string_view setup) {
    // The key comes from the set-up, so that two which are alike look nothing alike.
    const unsigned key = text::fnv1a(setup) & 0xFFFFU;
    std::string puzzle = text::format("{:04x}", key);
    for (const unsigned char byte : masked(std::string(setup), key))
        puzzle += text::format("{:02x}", unsigned{byte});
    return puzzle;
}

Expected<std::string> unscramble(std::string_view puzzle) {
    constexpr std::size_t key_digits = 4;
    std::string bytes;
    for (std::size_t at = key_digits; at < puzzle.size(); at += 2)
        bytes += static_cast<char>(from_hex(puzzle.substr(at, 2)));
    std::string setup = masked(bytes, from_hex(puzzle.substr(0, key_digits)));
    if (scramble(setup) == text::lower(puzzle)) return setup;
    return refuse(text::format("puzzle {} is mistyped or cut off", text::quote(puzzle)));
}

} // namespace glassbox
