#include "support/compression.hpp"

#include <libdeflate.h>

#include <memory>

namespace glassbox::packing {
namespace {

std::string compress(std::string_view bytes) {
    constexpr int usual_effort = 6;
    const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
        libdeflate_alloc_compressor(usual_effort), libdeflate_free_compressor);
    if (!compressor) throw std::bad_alloc();
    std::string compressed(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    compressed.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                               compressed.data(), compressed.size()));
    return compressed;
}

/// Empty where the bytes are damaged or cut off, or would grow past `limit`. What follows them is ignored.
std::optional<std::string> decompress(std::string_view compressed, std::size_t limit) {
    const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> decompressor(
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) throw std::bad_alloc();
    std::string bytes(limit, '\0');
    std::size_t size = 0;
    if (libdeflate_zlib_decompress(decompressor.get(), compressed.data(), compressed.size(), bytes.data(),
                                   bytes.size(), &size) != LIBDEFLATE_SUCCESS)
        return std::nullopt;
    return bytes.substr(0, size);
}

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

std::string big_endian(std::size_t number) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string chunk(const std::string& type, const std::string& contents) {
    const std::string checked = type + contents;
    return big_endian(contents.size()) + checked +
           big_endian(libdeflate_crc32(0, checked.data(), checked.size()));
}

} // namespace

std::string compress_base64url(std::string_view text) {
    // The zeros flush the last bits, and end the word in a letter: chat programs take a last '_' or '-' for
    // punctuation.
    std::string word = regroup(compress(text) + std::string(2, '\0'), 8, 6);
    for (char& letter : word) letter = alphabet[letter];
    return word;
}

std::optional<std::string> decompress_base64url(std::string_view word, std::size_t limit) {
    if (word.find_first_not_of(alphabet) != std::string_view::npos) return std::nullopt;
    std::string values(word);
    for (char& value : values) value = static_cast<char>(alphabet.find(value));
    return decompress(regroup(values, 6, 8), limit);
}

std::string to_png(const Picture& picture) {
    constexpr char less_the_row_above = 2; // The filter that suits flat colour and gradients alike.
    std::string rows;
    for (int y = 0; y < picture.height; ++y) {
        rows += less_the_row_above;
        for (int x = 0; x < picture.width; ++x) {
            const Pixel above = y > 0 ? picture.at(x, y - 1) : Pixel{};
            for (std::size_t channel = 0; channel < above.size(); ++channel)
                rows += static_cast<char>(picture.at(x, y)[channel] - above[channel]);
        }
    }
    const std::string eight_bit_rgb{8, 2, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" +
           chunk("IHDR", big_endian(picture.width) + big_endian(picture.height) + eight_bit_rgb) +
           chunk("IDAT", compress(rows)) + chunk("IEND", "");
}

} // namespace glassbox::packing
