#include "support/text/quote.hpp"

#include "support/text/format.hpp"
#include "support/text/utf8.hpp"

namespace glassbox::text {

std::string printable(std::string_view raw, std::size_t limit) {
    std::string shown;
    for (std::size_t count = 0; !raw.empty(); ++count) {
        if (count >= limit) return shown + "...";
        const std::optional<Character> next = first_character(raw);
        const unsigned code = next ? next->code_point : static_cast<unsigned char>(raw.front());
        const std::size_t bytes = next ? next->bytes : 1;
        const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        if (!next || is_control || is_invisible(code)) {
            shown += code < 0x100 ? text::format("\\x{:02x}", code) : text::format("\\u{:04x}", code);
            count += 3; // An escape is as wide as four characters.
        } else {
            shown += raw.substr(0, bytes);
        }
        raw.remove_prefix(bytes);
    }
    return shown;
}

std::string quote(std::string_view raw) {
    constexpr std::size_t longest = 40;
    return '\'' + printable(raw, longest) + '\'';
}

} // namespace glassbox::text
