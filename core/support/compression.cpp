#include "support/compression.hpp"

#include <miniz.h>

#include <memory>

namespace glassbox::packing {
namespace {

std::string deflated(std::string_view bytes) {
    mz_ulong size = mz_compressBound(static_cast<mz_ulong>(bytes.size()));
    std::string packed(size, '\0');
    mz_compress(reinterpret_cast<unsigned char*>(packed.data()), &size,
                reinterpret_cast<const unsigned char*>(bytes.data()), static_cast<mz_ulong>(bytes.size()));
    return packed.substr(0, size);
}

/// Empty where the bytes are damaged or cut off, or would grow past `limit`. What follows them is ignored.
std::optional<std::string> inflated(std::string_view packed, std::size_t limit) {
    std::string bytes(limit, '\0');
    const std::size_t size = tinfl_decompress_mem_to_mem(bytes.data(), limit, packed.data(), packed.size(),
                                                         TINFL_FLAG_PARSE_ZLIB_HEADER);
    return size == TINFL_DECOMPRESS_MEM_TO_MEM_FAILED ? std::nullopt : std::optional(bytes.substr(0, size));
}

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

} // namespace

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

std::string compress_base64url(std::string_view text) {
    // The zeros flush the last bits, and end the word in a letter: chat programs take a last '_' or '-' for
    // punctuation.
    std::string word = regroup(deflated(text) + std::string(2, '\0'), 8, 6);
    for (char& letter : word) letter = alphabet[letter];
    return word;
}

std::optional<std::string> decompress_base64url(std::string_view word, std::size_t limit) {
    if (word.find_first_not_of(alphabet) != std::string_view::npos) return std::nullopt;
    std::string values(word);
    for (char& value : values) value = static_cast<char>(alphabet.find(value));
    return inflated(regroup(values, 6, 8), limit);
}

std::string to_png(const Picture& picture) {
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&mz_free)> png(
        tdefl_write_image_to_png_file_in_memory(picture.pixels.data(), picture.width, picture.height, 3,
                                                &size),
        mz_free);
    if (!png) throw std::bad_alloc();
    return {static_cast<const char*>(png.get()), size};
}

} // namespace glassbox::packing
