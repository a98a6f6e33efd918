#include "support/text/decode.hpp"

#include "support/text/utf8.hpp"

#include <algorithm>

namespace glassbox::text {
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
