// The ways to choose a guess.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>

namespace glassbox::mastermind {

/// A guess splits the codes that are still possible into parts, one for each clue. All but `Simple` weigh
/// every code of the board by those parts. Ties go to a code that is still possible, then to the lowest.
enum class Strategy { Simple, Minimax, Expected, Entropy, Parts, Optimal };

inline constexpr std::array all_strategies{Strategy::Simple,  Strategy::Minimax, Strategy::Expected,
                                           Strategy::Entropy, Strategy::Parts,   Strategy::Optimal};

/// In the order of `Strategy`.
inline constexpr std::array<std::string_view, 6> strategy_names{"simple",  "minimax", "expected",
                                                                "entropy", "parts",   "optimal"};

/// `Optimal` is refused on a board with more codes than this.
inline constexpr int max_optimal_codes = 7776;

[[nodiscard]] constexpr std::string_view to_string(Strategy strategy) {
    return strategy_names[std::to_underlying(strategy)];
}

/// Completes "This strategy plays ...".
[[nodiscard]] constexpr std::string_view describe(Strategy strategy) {
    switch (strategy) {
    case Strategy::Simple: return "the lowest code that is still possible";
    case Strategy::Minimax: return "the guess that leaves the fewest codes at worst";
    case Strategy::Expected: return "the guess that leaves the fewest codes on average";
    case Strategy::Entropy: return "the guess whose clue tells the most";
    case Strategy::Parts: return "the guess that can earn the most different clues";
    case Strategy::Optimal: return "the guess that wins in the fewest guesses on average";
    }
    std::unreachable();
}

/// Which build of the solver's inner loop runs. The results are the same.
enum class InstructionSet {
    Best,     ///< The widest vectors that this processor has, found at run time.
    Portable, ///< Plain C++, for any processor.
};

/// As in "AVX2".
[[nodiscard]] std::string_view to_string(InstructionSet instructions);

/// With glibc, each thread reserves 72 MiB of address space for its stack and its heap. This many leave room
/// for the largest board within 1 GiB.
inline constexpr int max_solver_threads = 8;

/// How a search runs. None of this changes its result.
struct SolveOptions {
    int threads = 1; ///< At most this many, up to `max_solver_threads`.
    InstructionSet instructions = InstructionSet::Best;
    /// The size of `Optimal`'s table of proofs. The default is a byte for each pair of codes.
    std::optional<std::size_t> table_bytes;
};

} // namespace glassbox::mastermind
