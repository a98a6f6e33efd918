// The least total of guesses, by branch and bound.
#pragma once

#include "mastermind/solver/sieve.hpp"

#include <unordered_map>

namespace glassbox::mastermind {

/// A *total* is the number of guesses that a set of codes needs, summed over those codes. The search
/// remembers what it has proved about each set, so later questions are quick. For one thread at a time. After
/// a cancel, its answers mean nothing.
class OptimalSearch {
public:
    /// The references must outlive the search.
    OptimalSearch(const Board& board, const Progress& progress, InstructionSet instructions);
    OptimalSearch(const OptimalSearch&) = delete;
    OptimalSearch& operator=(const OptimalSearch&) = delete;

    /// A guess with the least total: the lowest of `codes` that has it, else the lowest of all.
    /// `symmetry` is that of the guesses which left `codes`. Tells `report`, if any, how far it has got.
    [[nodiscard]] CodeIndex choose(const CodeSet& codes, const Symmetry& symmetry,
                                   Progress* report = nullptr);

    /// The least total of the strategies that start with `guess`.
    [[nodiscard]] Cost total_with(const CodeSet& codes, const Symmetry& symmetry, CodeIndex guess);

private:
    struct Knowledge {
        Cost at_least = 0;
        bool is_exact = false;
        CodeIndex promising = 0; ///< The guess with the lowest bound.
    };

    struct Hash {
        [[nodiscard]] std::size_t operator()(const CodeSet& codes) const;
    };

    /// What is known, which is at least the best bound that looking one guess ahead gives.
    [[nodiscard]] Knowledge& know(const CodeSet& codes);

    /// These two give the least total if that is under `limit`, or else a lower bound that is not.
    [[nodiscard]] Cost least_total(const CodeSet& codes, const Symmetry& symmetry, Cost limit,
                                   Progress* report = nullptr);
    [[nodiscard]] Cost try_guess(const CodeSet& codes, const Symmetry& symmetry, CodeIndex guess, Cost limit);

    /// The guesses whose bound on the total is under `limit`, lowest first, each with that bound as its cost.
    [[nodiscard]] std::vector<Weighed> contenders(const CodeSet& codes, const Symmetry& symmetry, Cost limit);

    const Board& board_;
    const Progress& progress_;
    Measure measure_;
    GuessList guesses_;
    Sieve sieve_;
    std::unordered_map<CodeSet, Knowledge, Hash> known_;
};

} // namespace glassbox::mastermind
