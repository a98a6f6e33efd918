// What Glassbox compresses: a lesson in a link, and a picture in a PNG file.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::packing {

/// Cuts the bits of `values`, `from` in each, into pieces of `to`. Bits that are left over are dropped.
[[nodiscard]] std::string regroup(std::string_view values, unsigned from, unsigned to);

/// A long text as one word that a link can hold: zlib, in the URL alphabet of Base64.
[[nodiscard]] std::string compress_base64url(std::string_view text);

/// Empty where the word is damaged or cut off, or its text is longer than `limit`.
[[nodiscard]] std::optional<std::string> decompress_base64url(std::string_view word, std::size_t limit);

/// Red, green and blue.
using Pixel = std::array<std::uint8_t, 3>;

struct Picture {
    int width = 0;
    int height = 0;
    std::vector<Pixel> pixels; ///< Row by row, from the top.

    [[nodiscard]] Pixel& at(int x, int y) { return pixels[(y * width) + x]; }
    [[nodiscard]] const Pixel& at(int x, int y) const { return pixels[(y * width) + x]; }
};

[[nodiscard]] std::string to_png(const Picture& picture);

} // namespace glassbox::packing
