#include "support/packing/png.hpp"

#include "support/packing/zlib.hpp"

namespace glassbox::packing {
namespace {

std::string big_endian(std::size_t number) {
    std::string bytes;
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string chunk(const std::string& type, const std::string& contents) {
    return big_endian(contents.size()) + type + contents + big_endian(crc32(type + contents));
}

} // namespace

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
