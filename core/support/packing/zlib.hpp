// The zlib format, which has a checksum of its own.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace glassbox::packing {

[[nodiscard]] std::string compress(std::string_view bytes);

/// Empty where the bytes are damaged or cut off, or would grow past `limit`. What follows them is ignored.
[[nodiscard]] std::optional<std::string> decompress(std::string_view compressed, std::size_t limit);

[[nodiscard]] std::uint32_t crc32(std::string_view bytes);

} // namespace glassbox::packing
