// Mastermind's codes and rules as people and records write them.
#pragma once

#include "glassbox/mastermind/code.hpp"
#include "glassbox/mastermind/engine.hpp"
#include "support/key_value.hpp"

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::mastermind {

/// In the order of `Generator`.
inline constexpr std::array<std::string_view, 4> generator_names{"pcg32", "glibc", "msvc", "macos"};

/// Reads "1234", "1 2 3 4" or "1,2,3,4".
[[nodiscard]] Expected<Code> parse_code(std::string_view typed, const Rules& rules);

/// Sets the rule that a record key or a flag names: pegs, colours, rounds or rng.
[[nodiscard]] Expected<void> set_rule(Rules& rules, std::string_view key, std::string_view value);

/// The rules that are not the default, as a record writes them.
[[nodiscard]] text::Pairs write_rules(const Rules& rules);

[[nodiscard]] std::string_view to_string(Generator generator);

/// As in "O O #", or "no marks".
[[nodiscard]] std::string marks_or_none(Clue clue);

/// As in "6 3 3 2".
[[nodiscard]] std::string spaced(const Code& code);

// Which digit of a guess earned which mark, and why.

enum class Mark { Exact, Misplaced, None };

/// The fate of one digit of a guess.
struct Pairing {
    Mark mark = Mark::None;
    std::optional<int> secret_position; ///< The digit of the secret that it used up, from 0.
    std::string reason;                 ///< One sentence. It gives the secret away.
};

/// One pairing for each position of the guess. Where a repeated digit could earn a '#' in several places,
/// the leftmost takes it. `name_of` says what a reason calls a digit, where that is not its number.
[[nodiscard]] std::vector<Pairing> pair_digits(const Code& secret, const Code& guess,
                                               const std::function<std::string(Digit)>& name_of = nullptr);

} // namespace glassbox::mastermind
