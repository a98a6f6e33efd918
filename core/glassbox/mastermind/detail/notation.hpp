// Mastermind's codes and rules as people and records write them.
#pragma once

#include "glassbox/mastermind/engine.hpp"

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace glassbox::mastermind {

/// In the order of `Generator`.
inline constexpr std::array<std::string_view, 4> generator_names{"pcg32", "glibc", "msvc", "macos"};

/// Reads "1234", "1 2 3 4" or "1,2,3,4".
[[nodiscard]] Expected<Code> parse_code(std::string_view typed, const Rules& rules);

/// Sets the rule that a record key or a flag names: pegs, colours, rounds or rng.
[[nodiscard]] Expected<void> set_rule(Rules& rules, std::string_view key, std::string_view value);

/// The rounds that a player has seen, in order.
[[nodiscard]] std::vector<Round> rounds_of(std::span<const View> views);

} // namespace glassbox::mastermind
