#include "support/text/percent.hpp"

#include "support/text/format.hpp"
#include "support/text/scan.hpp"

#include <charconv>

namespace glassbox::text {

std::string percent_encode(std::string_view source, std::string_view plain) {
    std::string encoded;
    for (const char c : source) {
        if (is_digit(c) || is_letter(c) || plain.contains(c)) {
            encoded += c;
        } else {
            encoded += text::format("%{:02X}", unsigned{static_cast<unsigned char>(c)});
        }
    }
    return encoded;
}

std::string percent_decode(std::string_view source) {
    std::string decoded;
    while (!source.empty()) {
        const std::string_view digits = source.substr(1, 2);
        const char* const end = std::to_address(digits.end());
        unsigned char byte = 0;
        const bool is_escape = source.front() == '%' && digits.size() == 2 &&
                               std::from_chars(std::to_address(digits.begin()), end, byte, 16).ptr == end;
        decoded += is_escape ? static_cast<char>(byte) : source.front();
        source.remove_prefix(is_escape ? 3 : 1);
    }
    return decoded;
}

} // namespace glassbox::text
