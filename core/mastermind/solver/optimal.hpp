// The least total of guesses, by branch and bound. A transposition table remembers what has been proved.
#pragma once

#include "mastermind/solver/board.hpp"
#include "mastermind/solver/clue_table.hpp"
#include "mastermind/solver/strategy.hpp"

#include <array>
#include <cstdint>
#include <mutex>
#include <optional>
#include <vector>

namespace glassbox::mastermind {

/// A hash of a set of codes, in 96 bits. Sets that are not twins share them only by chance.
using Fingerprint = std::array<std::uint32_t, 3>;

/// Reordering the positions and renaming the digits turns a set into a twin with the same least total. So
/// positions and digits are first put in an order that depends only on how the set uses them. Where two are
/// used alike, twins may still differ, which only costs the time to prove the same thing again.
class Fingerprinter {
public:
    /// The board must outlive it.
    explicit Fingerprinter(const Board& board);

    [[nodiscard]] Fingerprint of(Codes codes) const;

private:
    const Board& board_;
    std::vector<Fingerprint> random_; ///< One for each number from 0 to the number of codes.
};

/// What the search has proved so far, in a fixed amount of memory. When it is full it forgets the smallest
/// totals, which are the quickest to prove again. So its size changes only the time that a search takes. Any
/// thread may use it.
class ProofTable {
public:
    explicit ProofTable(std::size_t bytes);

    [[nodiscard]] std::optional<Proof> find(const Fingerprint& codes) const;

    /// Does nothing if the table already holds a stronger proof.
    void store(const Fingerprint& codes, const Proof& proof);

private:
    struct Slot {
        Fingerprint codes{};
        std::uint16_t at_least = 0; ///< 0 while the slot is free.
        bool is_exact = false;
        std::uint8_t branching = 0;
    };

    /// A bucket fills one cache line.
    struct alignas(64) Bucket {
        std::array<Slot, 4> slots;
    };

    [[nodiscard]] std::size_t bucket_of(const Fingerprint& codes) const;

    std::vector<Bucket> buckets_;
    mutable std::array<std::mutex, 256> locks_; ///< Bucket b has lock b mod 256, so threads seldom wait.
};

/// A guess that is worth trying, and a total that it cannot get under.
struct Contender {
    CodeIndex guess = 0;
    Total at_least = 0;
};

/// What looking one guess ahead proves about a set of codes. Any thread may ask it. Each `branching` argument
/// is the `Proof::branching` of a set that holds `codes`.
class Lookahead {
public:
    /// The references must outlive it.
    Lookahead(const Board& board, const Progress& progress, InstructionSet instructions)
        : board_(board), table_(board, progress, instructions) {}

    /// The most parts into which a guess can split the whole board.
    [[nodiscard]] int branching() const { return table_.clues() - 1; }

    /// Whether one of `codes` tells all the others apart. Nothing can beat that, and it is quick to see.
    [[nodiscard]] bool has_perfect_guess(Codes codes) const;

    /// The lowest bound of any guess, for codes that have no perfect one.
    [[nodiscard]] Proof prove(Codes codes, int branching) const;

    /// The guesses that split `codes`, have no lower twin and may have a total under `limit`. Lowest first.
    [[nodiscard]] std::vector<Contender> contenders(Codes codes, int branching, const Symmetry& symmetry,
                                                    Total limit) const;

    /// The parts that `guess` makes of `codes`, but for the win, smallest first. They point into `storage`.
    [[nodiscard]] std::vector<Codes> split(Codes codes, CodeIndex guess, CodeSet& storage) const;

private:
    const Board& board_;
    ClueTable table_;
};

/// The search remembers what it has proved, so later questions are quick. After a cancel, its answers mean
/// nothing. `symmetry` is always that of the guesses which left `codes`.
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
    struct Subproblem {
        Codes codes;
        Fingerprint fingerprint{};
        Proof proof;
    };

    /// The guesses that the search has made on its way to a subproblem.
    struct Opening {
        const Symmetry& symmetry;
        int guesses = 0;
    };

    /// Takes the proof from the table, or else from looking one guess ahead.
    [[nodiscard]] Subproblem recall(Codes codes, int branching);

    /// Searches until the subproblem's total is exact, or proved to be at least `limit`.
    void prove(Subproblem& problem, Total limit, const Opening& opening, const Stage& stage);

    /// The least total that starts with `guess` if that is under `limit`, or else a lower bound that is not.
    [[nodiscard]] Total try_guess(const Subproblem& problem, CodeIndex guess, Total limit,
                                  const Opening& opening, const Stage& stage);

    /// Proves more of the parts until their totals have risen by `shortfall` or are exact. Gives the rise.
    [[nodiscard]] Total raise(std::span<Subproblem> parts, Total shortfall, const Opening& opening,
                              const Stage& stage);

    const Board& board_;
    const Progress& progress_;
    int threads_;
    Lookahead lookahead_;
    Fingerprinter fingerprinter_;
    ProofTable proofs_;
};

} // namespace glassbox::mastermind
