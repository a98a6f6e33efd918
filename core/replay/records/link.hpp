// A link: the web page's address, then '#', then a record whose pairs are joined by '&'. The part after '#'
// is its fragment, which a browser keeps to itself.
#pragma once

#include "support/text/key_value.hpp"

namespace glassbox::replay {

[[nodiscard]] std::string write_fragment(std::span<const text::Pair> record);

/// The text of the record in a fragment.
[[nodiscard]] std::string read_fragment(std::string_view fragment);

/// Whether one word is a link to a game.
[[nodiscard]] bool is_link(std::string_view word);

/// Puts the text of its record in the place of each link.
[[nodiscard]] std::string spell_out_links(std::string_view decoded);

/// Checks the page's address as someone typed or pasted it, and drops any fragment.
[[nodiscard]] Expected<std::string> parse_page_address(std::string_view typed);

} // namespace glassbox::replay
