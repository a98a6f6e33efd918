#include "support/packing/word.hpp"

#include "support/packing/zlib.hpp"

namespace glassbox::packing {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// Cuts the bits of `values`, `from` in each, into pieces of `to`. Bits that are left over are dropped.
std::string regroup(std::string_view values, unsigned from, unsigned to) {
    std::string pieces;
    unsigned bits = 0;
    unsigned held = 0;
    for (const char value : values) {
        bits = (bits << from) | static_cast<unsigned char>(value);
        for (held += from; held >= to; held -= to)
            pieces += static_cast<char>((bits >> (held - to)) & ((1U << to) - 1));
    }
    return pieces;
}

} // namespace

std::string to_word(std::string_view text) {
    // The zeros flush the last bits, and end the word in a letter: chat programs take a last '_' or '-' for
    // punctuation.
    std::string word = regroup(compress(text) + std::string(2, '\0'), 8, 6);
    for (char& letter : word) letter = alphabet[letter];
    return word;
}

std::optional<std::string> from_word(std::string_view word, std::size_t limit) {
    if (word.find_first_not_of(alphabet) != std::string_view::npos) return std::nullopt;
    std::string values(word);
    for (char& value : values) value = static_cast<char>(alphabet.find(value));
    return decompress(regroup(values, 6, 8), limit);
}

} // namespace glassbox::packing
