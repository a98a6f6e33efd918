// A link: the web page's address, then '#', then a record whose pairs are joined by '&'. The part after '#'
// is its fragment, which a browser keeps to itself.
#pragma once

#include "support/key_value.hpp"

namespace glassbox {

[[nodiscard]] std::string write_fragment(std::span<const text::Pair> record);

/// The text of the record in a fragment.
[[nodiscard]] std::string read_fragment(std::string_view fragment);

struct Link {
    std::string record;
    int line = 1;
};

/// Gives each link to a game, and blanks those fragments out of the text.
[[nodiscard]] std::vector<Link> take_links(std::string& decoded);

/// A hand-in counts as a link, with or without an address before it.
[[nodiscard]] bool has_link(std::string text);

/// Checks the page's address as someone typed or pasted it, and drops any fragment.
[[nodiscard]] Expected<std::string> parse_page_address(std::string_view typed);

} // namespace glassbox
