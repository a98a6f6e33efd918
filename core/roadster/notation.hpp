// Roadster's moves, layouts and rules as people and records write them.
#pragma once

#include "glassbox/roadster/engine.hpp"
#include "support/key_value.hpp"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace glassbox::roadster {

/// In the order of `Decoys`.
inline constexpr std::array<std::string_view, 2> decoys_names{"wake", "catch"};

/// The five pieces of a layout, in the order in which they are dealt and written.
struct Piece {
    std::string_view name;
    Cell Layout::* cell;
};
inline constexpr std::array<Piece, 5> pieces{{{"Roadster", &Layout::roadster},
                                              {"Yugo", &Layout::yugo},
                                              {"Pinto", &Layout::pinto},
                                              {"Elon", &Layout::elon},
                                              {"player", &Layout::player}}};

/// 'w', 'a', 's' or 'd'.
[[nodiscard]] char letter_of(Direction direction);
[[nodiscard]] std::optional<Direction> direction_of(char letter);

/// As in "north".
[[nodiscard]] std::string_view to_string(Direction direction);
[[nodiscard]] std::string_view to_string(Hint hint);
[[nodiscard]] std::string_view to_string(Decoy car);
[[nodiscard]] std::string_view to_string(Decoys rule);

/// As in "H3,A1,B7,K9,O15".
[[nodiscard]] std::string to_string(const Layout& layout);
[[nodiscard]] Expected<Layout> parse_layout(std::string_view typed, const Rules& rules);

/// Sets the rule that a record key or a flag names: size, hunt, decoys or wake.
[[nodiscard]] Expected<void> set_rule(Rules& rules, std::string_view key, std::string_view value);

/// The rules that are not the default, as a record writes them.
[[nodiscard]] text::Pairs write_rules(const Rules& rules);

} // namespace glassbox::roadster
