#include "support/text/utf8.hpp"

#include <array>
#include <bit>

namespace glassbox::text {
namespace {

/// The lowest code point that needs 2, 3 and 4 bytes, by that length.
constexpr std::array<char32_t, 5> lowest_of_length{0, 0, 0x80, 0x800, 0x10000};

} // namespace

std::optional<Character> first_character(std::string_view bytes) {
    if (bytes.empty()) return std::nullopt;
    const auto lead = static_cast<unsigned char>(bytes.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) return Character{.code_point = lead};
    if (length == 1 || length > 4 || length > bytes.size()) return std::nullopt;

    char32_t code_point = lead & (0x7FU >> length);
    for (const char byte : bytes.substr(1, length - 1)) {
        const auto next = static_cast<unsigned char>(byte);
        if ((next & 0xC0U) != 0x80U) return std::nullopt;
        code_point = (code_point << 6U) | (next & 0x3FU);
    }
    const bool is_surrogate = code_point >= 0xD800 && code_point <= 0xDFFF;
    if (code_point < lowest_of_length[length] || code_point > 0x10FFFF || is_surrogate) return std::nullopt;
    return Character{.code_point = code_point, .bytes = length};
}

std::string_view take_character(std::string_view& bytes) {
    const std::string_view taken = bytes.substr(0, first_character(bytes).value_or(Character{}).bytes);
    bytes.remove_prefix(taken.size());
    return taken;
}

void append_utf8(std::string& target, char32_t code_point) {
    unsigned length = 1;
    while (length < 4 && code_point >= lowest_of_length[length + 1]) ++length;
    const unsigned lead_bits = length == 1 ? 0U : 0xFF00U >> length;
    target += static_cast<char>(lead_bits | (code_point >> (6 * (length - 1))));
    for (unsigned left = length - 1; left > 0; --left)
        target += static_cast<char>(0x80U | ((code_point >> (6 * (left - 1))) & 0x3FU));
}

bool is_invisible(char32_t code_point) {
    return code_point == 0xAD || code_point == 0xFEFF || (code_point >= 0x200B && code_point <= 0x200F) ||
           (code_point >= 0x202A && code_point <= 0x202E) || (code_point >= 0x2060 && code_point <= 0x2069);
}

} // namespace glassbox::text
