// What one line of a transcript says, taken by itself. Programs word things differently, so this goes by
// key words, and calls a line a mere remark when in doubt.
#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "mastermind/checker/marks.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace glassbox::mastermind::checker {

/// The rules as far as a transcript states them. They may be outside what Glassbox plays.
struct StatedRules {
    std::optional<int> pegs;
    std::optional<int> lowest_digit;
    std::optional<int> colours;
    std::optional<Generator> rng;
};

namespace line {

struct Blank {};

/// The row of dashes between rounds.
struct Divider {};

/// Dots that stand for rounds left out.
struct Gap {};

/// The game's title, a shell prompt or "Play again?": whatever follows may be another game.
struct Boundary {};

struct RoundLabel {
    int number = 0;
};

/// A request for a guess. What was typed is a part of its own.
struct Prompt {};

struct Typed {
    std::string digits; ///< Without separators. A '?' stands for anything that is not a digit.
};

struct Answer {
    Marks marks;
    bool only_zeros = false; ///< Written with '0' alone, so it might be numbers rather than marks.
};

struct Win {
    std::optional<int> steps;
};

/// Out of rounds, or given up.
struct Loss {
    bool gave_up = false;
};

struct Secret {
    std::string digits;
    bool looks_back = false; ///< "The code was ...".
};

struct SeedShown {
    Seed seed = 0;
};

struct Remark {
    bool refuses = false; ///< It says that the guess is not valid.
    bool has_digits = false;
};

using Part = std::variant<Blank, Divider, Gap, Boundary, StatedRules, RoundLabel, Prompt, Typed, Answer, Win,
                          Loss, Secret, SeedShown, Remark>;

/// One line can say several things, as "Round 2: Enter Guess: 1 2 3 4   O #" does.
[[nodiscard]] std::vector<Part> read(std::string_view displayed);

} // namespace line
} // namespace glassbox::mastermind::checker
