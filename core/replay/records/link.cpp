#include "replay/records/link.hpp"

#include "support/text/decode.hpp"
#include "support/text/percent.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::replay {
namespace {

/// Without the bracket, the tag or the end of a sentence that follows it.
std::string_view fragment_of(std::string_view word) {
    const std::string_view rest = word.substr(word.rfind('#') + 1);
    const std::string_view fragment = rest.substr(0, rest.find_first_of("\"'`()[]<>|*"));
    return fragment.substr(0, fragment.find_last_not_of(".,;:!?_~") + 1);
}

} // namespace

std::string write_fragment(std::span<const text::Pair> record) {
    text::Pairs encoded;
    for (const text::Pair& pair : record)
        encoded.push_back({pair.key, text::percent_encode(pair.value, ",-:")});
    return text::write_pairs(encoded, '&');
}

std::string read_fragment(std::string_view fragment) {
    std::string record;
    for (std::string_view pair : text::split(fragment, "&")) {
        if (pair.starts_with("amp;")) pair.remove_prefix(4); // It was copied from a page's source.
        if (!record.empty()) record += ' ';
        // A '#' would start a comment, and the rest of the link would be lost without a word.
        for (const char c : text::decode(text::percent_decode(pair)))
            record += c == '#' ? std::string("%23") : std::string(1, c == '\n' ? ' ' : c);
    }
    return record;
}

bool is_link(std::string_view word) {
    const std::size_t hash = word.rfind('#');
    if (hash == std::string_view::npos) return false;
    // "#game=..." alone is a comment, and so is one that is stuck to a value.
    const std::string address = text::lower(word.substr(0, hash));
    const bool has_address =
        address.contains('/') || address.contains(".htm") || (hash == 0 && word.contains('&'));
    const std::string record = ' ' + text::lower(read_fragment(fragment_of(word)));
    return has_address && record.contains(" game=");
}

std::string spell_out_links(std::string_view decoded) {
    std::string spelt;
    std::size_t copied = 0;
    for (std::size_t hash = 0; (hash = decoded.find('#', hash)) != std::string_view::npos;) {
        const std::size_t start = decoded.find_last_of(text::white_space, hash) + 1;
        hash = std::min(decoded.find_first_of(text::white_space, hash), decoded.size());
        const std::string_view word = decoded.substr(start, hash - start);
        if (!is_link(word)) continue;
        spelt.append(decoded.substr(copied, start - copied)).append(read_fragment(fragment_of(word)));
        // The full stop keeps the words that follow from being taken for moves.
        if (word != text::trim(decoded)) spelt += '.';
        copied = hash;
    }
    return spelt.append(decoded.substr(copied));
}

Expected<std::string> parse_page_address(std::string_view typed) {
    const std::string decoded = text::decode(typed);
    const std::string_view address =
        text::trim(std::string_view(decoded).substr(0, decoded.find('#')), " \t\n\"<>");
    for (const std::string_view scheme : {"https://", "http://", "file://"})
        if (text::lower(address).starts_with(scheme) && address.size() > scheme.size())
            return text::percent_encode(address, "-._~:/?@!$&'()*+,;=%[]");
    return refuse("the page's address starts with https://, http:// or file://, unlike " +
                  text::quote(address));
}

} // namespace glassbox::replay
