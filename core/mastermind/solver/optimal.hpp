// The least total of guesses, by branch and bound.
#pragma once

#include "mastermind/solver/lookahead.hpp"
#include "mastermind/solver/proof_table.hpp"
#include "mastermind/solver/strategy.hpp"

namespace glassbox::mastermind {

/// Remembers what it has proved, so later questions are quick. After a cancel, its answers mean nothing.
/// `symmetry` is always that of the guesses which left `codes`.
class OptimalSearch {
public:
    /// The references must outlive the search.
    OptimalSearch(const Board& board, const Progress& progress, const SolveOptions& options = {});

    /// A guess with the least total: the lowest of `codes` that has it, else the lowest of all.
    [[nodiscard]] CodeIndex choose(Codes codes, const Symmetry& symmetry, const Stage& stage = {});

    /// The least total of the strategies that start with `guess`.
    [[nodiscard]] Total total_with(Codes codes, const Symmetry& symmetry, CodeIndex guess,
                                   const Stage& stage = {});

private:
    struct Position {
        Codes codes;
        Fingerprint fingerprint{};
        Proof proof;
    };

    /// The guesses that the search has made on its way to a position.
    struct Line {
        const Symmetry& symmetry;
        int guesses = 0;
    };

    /// With what the table remembers, or else what looking one guess ahead proves.
    [[nodiscard]] Position recall(Codes codes, int branching);

    /// Searches until the position's total is exact, or proved to be at least `limit`.
    void prove(Position& position, Total limit, const Line& line, const Stage& stage);

    /// The least total that starts with `guess` if that is under `limit`, or else a lower bound that is not.
    [[nodiscard]] Total try_guess(const Position& position, CodeIndex guess, Total limit, const Line& line,
                                  const Stage& stage);

    /// Proves more of the parts until their totals have risen by `shortfall` or are exact. Gives the rise.
    [[nodiscard]] Total raise(std::span<Position> parts, Total shortfall, const Line& line,
                              const Stage& stage);

    const Board& board_;
    const Progress& progress_;
    int threads_;
    Lookahead lookahead_;
    Fingerprinter fingerprinter_;
    ProofTable proofs_;
};

} // namespace glassbox::mastermind
