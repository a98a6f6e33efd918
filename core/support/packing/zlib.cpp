#include "support/packing/zlib.hpp"

#include <libdeflate.h>

#include <memory>

namespace glassbox::packing {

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

std::uint32_t crc32(std::string_view bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

} // namespace glassbox::packing
