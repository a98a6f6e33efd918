// A clue as a program printed it. Unlike a `Clue`, it keeps the order of its marks, which can be wrong too.
#pragma once

#include "glassbox/mastermind/code.hpp"

#include <string>

namespace glassbox::mastermind::checker {

/// One 'O' or '#' for each mark, with nothing between them.
using Marks = std::string;

/// `score`, for codes that may also hold a tenth colour, the digit 0.
[[nodiscard]] Clue clue_for(const Code& secret, const Code& guess);

[[nodiscard]] Marks marks_of(Clue clue);

/// How many marks there are of each kind.
[[nodiscard]] Clue tally(const Marks& marks);

/// The same marks with every 'O' before every '#', as the rules want them.
[[nodiscard]] Marks in_order(const Marks& marks);

/// As in "O O #", or "no marks".
[[nodiscard]] std::string spell(const Marks& marks);

} // namespace glassbox::mastermind::checker
