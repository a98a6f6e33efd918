#pragma once

#include <string>
#include <string_view>

namespace glassbox::testing {

/// Without a byte-order mark.
[[nodiscard]] inline std::string utf16_little(std::string_view ascii) {
    std::string bytes;
    for (const char c : ascii) bytes += {c, '\0'};
    return bytes;
}

/// Without a byte-order mark.
[[nodiscard]] inline std::string utf16_big(std::string_view ascii) {
    std::string bytes;
    for (const char c : ascii) bytes += {'\0', c};
    return bytes;
}

} // namespace glassbox::testing
