#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace glassbox::packing {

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
