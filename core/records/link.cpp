#include "records/link.hpp"

#include "records/record.hpp"
#include "records/word.hpp"
#include "support/key_value.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox {
namespace {

/// The fragment that starts `rest`, without any bracket, tag or full stop that follows it.
std::string_view fragment_at_start_of(std::string_view rest) {
    const std::string_view fragment = rest.substr(0, rest.find_first_of(" \t\n#\"'`()[]<>|*"));
    return fragment.substr(0, fragment.find_last_not_of(".,;:!?_~") + 1);
}

/// "#game=..." with no address is a comment, unless its pairs are joined as only a link's are.
bool is_in_link(std::string_view before, std::string_view fragment) {
    constexpr std::size_t far_enough = 2000;
    before.remove_prefix(before.size() - std::min(before.size(), far_enough));
    const std::string_view address = before.substr(before.find_last_of(text::white_space) + 1);
    return address.contains('/') || address.contains(".htm") || (address.empty() && fragment.contains('&'));
}

} // namespace

std::string write_fragment(std::span<const text::Pair> record) {
    text::Pairs encoded;
    for (const text::Pair& pair : record)
        encoded.push_back({pair.key, text::percent_encode(text::trim(pair.value, "\""), ",-:")});
    return text::write_pairs(encoded, '&');
}

std::string read_fragment(std::string_view fragment) {
    // Some programs encode a fragment as a whole, with its '=' and '&'.
    const std::string pairs = fragment.contains('=') ? std::string(fragment) : text::percent_decode(fragment);
    std::string record;
    for (std::string_view pair : text::split(pairs, "&")) {
        if (pair.starts_with("amp;")) pair.remove_prefix(4); // It was copied from a page's source.
        if (!record.empty()) record += ' ';
        const std::string decoded = text::decode(text::percent_decode(pair));
        if (constexpr std::string_view key = "name="; text::lower(decoded).starts_with(key)) {
            record += text::format("name=\"{}\"", clean_name(text::trim(decoded.substr(key.size()), "\"")));
            continue;
        }
        // A '#' would start a comment, and the rest of the link would be lost silently.
        for (const char c : decoded)
            record += c == '#' ? std::string("%23") : std::string(1, c == '\n' ? ' ' : c);
    }
    return record;
}

std::vector<Link> take_links(std::string& decoded) {
    std::vector<Link> links;
    int line = 1;
    std::size_t counted_to = 0;
    for (std::size_t hash = 0; (hash = decoded.find('#', hash)) != std::string::npos; ++hash) {
        const std::string_view whole = decoded;
        const std::string_view fragment = fragment_at_start_of(whole.substr(hash + 1));
        std::string record = read_fragment(fragment);
        if (!(' ' + text::lower(record)).contains(" game=") || !is_in_link(whole.substr(0, hash), fragment))
            continue;
        decoded.replace(hash, fragment.size() + 1, fragment.size() + 1, '/');
        line += static_cast<int>(std::ranges::count(whole.substr(counted_to, hash - counted_to), '\n'));
        counted_to = hash;
        links.push_back({std::move(record), line});
    }
    return links;
}

bool has_link(std::string text) {
    return !find_words(text).empty() || !take_links(text).empty();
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

} // namespace glassbox
