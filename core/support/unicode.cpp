#include "support/unicode.hpp"

#include <algorithm>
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

namespace {

constexpr char32_t replacement = 0xFFFD;

char32_t plain_form(char32_t c) {
    if (c == 0xA0 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000) return ' ';
    if (c == 0x2028 || c == 0x2029) return '\n';
    if (c >= 0x2018 && c <= 0x201B) return '\'';
    if ((c >= 0x201C && c <= 0x201F) || c == 0xAB || c == 0xBB) return '"';
    if (c >= 0xFF01 && c <= 0xFF5E) return c - 0xFF01 + '!';
    return c;
}

/// Collects characters in their plain form.
class Output {
public:
    explicit Output(std::size_t expected_size) { text_.reserve(expected_size); }

    void add(char32_t c) {
        const bool ends_crlf = c == '\n' && after_return_;
        after_return_ = c == '\r';
        if (ends_crlf || is_invisible(c)) return;
        append_utf8(text_, after_return_ ? '\n' : plain_form(c));
    }

    std::string take() && { return std::move(text_); }

private:
    std::string text_;
    bool after_return_ = false;
};

/// A byte that is not UTF-8 most likely comes from Windows-1252, which is Latin-1 with curly quotes.
char32_t legacy_character(unsigned char byte) {
    if (byte == 0x91 || byte == 0x92) return '\'';
    if (byte == 0x93 || byte == 0x94) return '"';
    if (byte == 0x85) return 0x2026;
    return byte;
}

std::string decode_utf8(std::string_view bytes) {
    const auto needs_work = [](char byte) {
        return byte == '\r' || static_cast<unsigned char>(byte) >= 0x80;
    };
    if (std::ranges::none_of(bytes, needs_work)) return std::string(bytes);

    Output output(bytes.size());
    while (!bytes.empty()) {
        const Character next = first_character(bytes).value_or(
            Character{.code_point = legacy_character(static_cast<unsigned char>(bytes.front()))});
        output.add(next.code_point);
        bytes.remove_prefix(next.bytes);
    }
    return std::move(output).take();
}

std::string decode_utf16(std::string_view bytes, Encoding encoding) {
    const std::size_t high = encoding == Encoding::Utf16Big ? 0 : 1;
    const auto unit_at = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return replacement;
        return (static_cast<unsigned char>(bytes[at + high]) * 256U) +
               static_cast<unsigned char>(bytes[at + 1 - high]);
    };
    Output output(bytes.size() / 2);
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        const char32_t unit = unit_at(at);
        if (unit < 0xD800 || unit > 0xDFFF) {
            output.add(unit);
        } else if (const char32_t low = unit_at(at + 2); unit < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF) {
            output.add(0x10000 + ((unit - 0xD800) << 10U) + (low - 0xDC00));
            at += 2;
        } else {
            output.add(replacement);
        }
    }
    return std::move(output).take();
}

} // namespace

Encoding detect_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE")) return Encoding::Utf16Little;
    if (bytes.starts_with("\xFE\xFF")) return Encoding::Utf16Big;
    if (bytes.size() < 4) return Encoding::Utf8;
    if (bytes[0] != 0 && bytes[1] == 0 && bytes[2] != 0 && bytes[3] == 0) return Encoding::Utf16Little;
    if (bytes[0] == 0 && bytes[1] != 0 && bytes[2] == 0 && bytes[3] != 0) return Encoding::Utf16Big;
    return Encoding::Utf8;
}

std::string decode(std::string_view bytes) {
    const Encoding encoding = detect_encoding(bytes);
    return encoding == Encoding::Utf8 ? decode_utf8(bytes) : decode_utf16(bytes, encoding);
}

std::string decode_mixed(std::string_view bytes) {
    std::string narrow(bytes);
    // UTF-16's byte-order mark is made of FE and FF, which UTF-8 never uses.
    std::erase_if(narrow, [](char byte) { return byte == '\0' || byte == '\xFE' || byte == '\xFF'; });
    return decode_utf8(narrow);
}

} // namespace glassbox::text
