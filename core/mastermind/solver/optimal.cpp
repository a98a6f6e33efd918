#include "mastermind/solver/optimal.hpp"

#include "glassbox/random/pcg32.hpp"
#include "support/progress.hpp"

#include <algorithm>
#include <atomic>
#include <bitset>
#include <cstdint>
#include <utility>

namespace glassbox::mastermind {
namespace {

/// A hash of how a set uses each position, or each digit.
using Traits = std::array<std::uint32_t, max_colours>;

/// Where entry `index` would stand if the first `count` were sorted.
int rank_of(const Traits& traits, int count, int index) {
    int rank = 0;
    for (int other = 0; other < index; ++other) rank += traits[other] <= traits[index] ? 1 : 0;
    for (int other = index + 1; other < count; ++other) rank += traits[other] < traits[index] ? 1 : 0;
    return rank;
}

constexpr std::size_t most_clues = count_clues(max_pegs);

/// With this few codes, a good guess makes no part so large that it raises the bound, so counting the parts
/// is enough.
bool are_few(Codes codes, int branching) {
    return std::ssize(codes) < std::ptrdiff_t{5} * branching;
}

/// At best each code takes three guesses, but for one in each part that takes two, and a win that takes one.
Total bound_by_parts(Codes codes, int parts) {
    return (3 * static_cast<Total>(codes.size())) - parts;
}

/// This is above any total, even once it is shared among the parts at every depth.
constexpr Total no_limit = 1'000'000'000;

/// The part of the progress bar for one of `count` contenders. The promising ones come first and take
/// longest.
Stage stage_of_contender(const Stage& stage, std::size_t index, std::size_t count) {
    const auto before = [count](std::size_t tried) {
        const double share = static_cast<double>(tried) / static_cast<double>(count);
        return 7 * share / (1 + (6 * share)); // The first eighth of them take half of the time.
    };
    return stage.part(before(index), before(index + 1));
}

/// Roughly how the time to prove a total grows with the codes.
double effort(Codes codes) {
    const auto count = static_cast<double>(codes.size());
    return count * count * count;
}

} // namespace

Fingerprinter::Fingerprinter(const Board& board) : board_(board), random_(board.size() + 1) {
    Pcg32 generator(0, 0);
    for (Fingerprint& words : random_)
        for (std::uint32_t& word : words) word = generator.next();
}

Fingerprint Fingerprinter::of(Codes codes) const {
    const int pegs = board_.rules().pegs;
    const int colours = board_.rules().colours;
    std::array<std::array<std::uint16_t, max_colours>, max_pegs> uses{};
    for (const CodeIndex index : codes)
        for (int position = 0; position < pegs; ++position)
            ++uses[position][board_.code(index)[position] - 1];

    // A sum is the same in any order, so a position's trait does not depend on the names of the digits.
    Traits of_position{};
    for (int position = 0; position < pegs; ++position)
        for (int digit = 0; digit < colours; ++digit)
            of_position[position] += random_[uses[position][digit]][0];
    std::array<CodeIndex, max_pegs> powers{1};
    for (int rank = 1; rank < pegs; ++rank) powers[rank] = powers[rank - 1] * colours;

    std::array<CodeIndex, max_pegs> place_value{};
    Traits of_digit{};
    for (int position = 0; position < pegs; ++position) {
        const int rank = rank_of(of_position, pegs, position);
        place_value[position] = powers[rank];
        for (int digit = 0; digit < colours; ++digit)
            of_digit[digit] += uses[position][digit] * random_[rank][1];
    }
    std::array<CodeIndex, max_colours> new_name{};
    for (int digit = 0; digit < colours; ++digit) new_name[digit] = rank_of(of_digit, colours, digit);

    Fingerprint sum{};
    for (const CodeIndex index : codes) {
        CodeIndex twin = 0;
        for (int position = 0; position < pegs; ++position)
            twin += place_value[position] * new_name[board_.code(index)[position] - 1];
        for (std::size_t word = 0; word < sum.size(); ++word) sum[word] += random_[twin][word];
    }
    return sum;
}

ProofTable::ProofTable(std::size_t bytes) : buckets_(std::max<std::size_t>(bytes / sizeof(Bucket), 1)) {}

std::size_t ProofTable::bucket_of(const Fingerprint& codes) const {
    return codes.front() % buckets_.size();
}

std::optional<Proof> ProofTable::find(const Fingerprint& codes) const {
    const std::size_t bucket = bucket_of(codes);
    const std::scoped_lock lock(locks_[bucket % locks_.size()]);
    for (const Slot& slot : buckets_[bucket].slots)
        if (slot.codes == codes)
            return Proof{.at_least = slot.at_least, .is_exact = slot.is_exact, .branching = slot.branching};
    return std::nullopt;
}

void ProofTable::store(const Fingerprint& codes, const Proof& proof) {
    const std::size_t bucket = bucket_of(codes);
    const std::scoped_lock lock(locks_[bucket % locks_.size()]);
    auto& slots = buckets_[bucket].slots;
    auto slot = std::ranges::find(slots, codes, &Slot::codes);
    if (slot == slots.end()) {
        slot = std::ranges::min_element(slots, {}, &Slot::at_least);
    } else if (slot->is_exact || slot->at_least > proof.at_least) {
        return;
    }
    *slot = {.codes = codes,
             .at_least = static_cast<std::uint16_t>(proof.at_least),
             .is_exact = proof.is_exact,
             .branching = static_cast<std::uint8_t>(proof.branching)};
}

bool Lookahead::has_perfect_guess(Codes codes) const {
    const auto is_perfect = [&](CodeIndex guess) {
        std::bitset<most_clues> earned;
        for (const CodeIndex code : codes) {
            const ClueNumber clue = table_.clue(guess, code); // The same both ways round, and all in one row.
            if (earned[clue]) return false;
            earned[clue] = true;
        }
        return true;
    };
    return std::ssize(codes) <= table_.clues() && std::ranges::any_of(codes, is_perfect);
}

Proof Lookahead::prove(Codes codes, int branching) const {
    if (!are_few(codes, branching)) {
        const Bounds bounds = table_.bound_by_sizes(codes, branching);
        return {.at_least = std::ranges::min(bounds.of_guess), .branching = bounds.branching};
    }
    // With as many parts as codes, no part holds more than two codes, and then the bound is exact.
    const auto enough = static_cast<std::uint8_t>(codes.size());
    const int parts = table_.count_parts(codes, enough).most;
    return {.at_least = bound_by_parts(codes, parts),
            .is_exact = parts == enough,
            .branching = std::min(branching, parts)};
}

std::vector<Contender> Lookahead::contenders(Codes codes, int branching, const Symmetry& symmetry,
                                             Total limit) const {
    std::vector<Contender> found;
    // A guess that does not split the codes only wastes a turn.
    const auto find_under = [&](Total without_a_split, const auto& bound_of) {
        const Total bar = std::min(limit, without_a_split);
        for (CodeIndex guess = 0; guess < board_.size(); ++guess) {
            const Code& code = board_.code(guess);
            if (bound_of(guess) < bar && symmetry.is_lowest(code))
                found.push_back({.guess = guess, .at_least = bound_of(guess)});
        }
    };
    if (are_few(codes, branching)) {
        const PartCounts parts = table_.count_parts(codes);
        find_under(bound_by_parts(codes, 1),
                   [&](CodeIndex guess) { return bound_by_parts(codes, parts.of_guess[guess]); });
    } else {
        const Bounds bounds = table_.bound_by_sizes(codes, branching);
        find_under(static_cast<Total>(codes.size()) + bound_by_size(codes.size(), branching),
                   [&](CodeIndex guess) { return bounds.of_guess[guess]; });
    }
    return found;
}

std::vector<Codes> Lookahead::split(Codes codes, CodeIndex guess, CodeSet& storage) const {
    std::array<std::size_t, most_clues> sizes{};
    for (const CodeIndex code : codes) ++sizes[table_.clue(code, guess)];

    storage.resize(codes.size());
    std::vector<Codes> parts;
    parts.reserve(most_clues);
    std::array<std::size_t, most_clues> next_place{};
    for (int clue = 1; clue < table_.clues(); ++clue) {
        next_place[clue] = next_place[clue - 1] + sizes[clue - 1];
        if (sizes[clue] > 0) parts.push_back(Codes(storage).subspan(next_place[clue], sizes[clue]));
    }
    for (const CodeIndex code : codes) storage[next_place[table_.clue(code, guess)]++] = code;
    std::ranges::sort(parts, {}, &Codes::size);
    return parts;
}

OptimalSearch::OptimalSearch(const Board& board, const Progress& progress, const SolveOptions& options)
    : board_(board), progress_(progress), threads_(std::min(options.threads, max_solver_threads)),
      lookahead_(board, progress, options.instructions), fingerprinter_(board),
      proofs_(options.table_bytes.value_or(std::size_t{board.size()} * board.size())) {}

CodeIndex OptimalSearch::choose(Codes codes, const Symmetry& symmetry, const Stage& stage) {
    if (codes.size() <= 2 || progress_.cancelled()) return codes.front();
    const Opening opening{symmetry};
    Subproblem problem = recall(codes, lookahead_.branching());
    prove(problem, no_limit, opening, stage);

    const Total least = problem.proof.at_least;
    const auto is_best = [&](CodeIndex guess) {
        return try_guess(problem, guess, least + 1, opening, {}) == least;
    };
    for (const CodeIndex code : codes)
        if (symmetry.is_lowest(board_.code(code)) && is_best(code)) return code;
    for (const Contender& other : lookahead_.contenders(codes, problem.proof.branching, symmetry, least + 1))
        if (is_best(other.guess)) return other.guess;
    return codes.front(); // Cancelled.
}

Total OptimalSearch::total_with(Codes codes, const Symmetry& symmetry, CodeIndex guess, const Stage& stage) {
    return try_guess(recall(codes, lookahead_.branching()), guess, no_limit, {symmetry}, stage);
}

OptimalSearch::Subproblem OptimalSearch::recall(Codes codes, int branching) {
    if (codes.size() <= 2 || lookahead_.has_perfect_guess(codes))
        return {.codes = codes,
                .proof = {.at_least = bound_by_size(codes.size(), branching),
                          .is_exact = true,
                          .branching = branching}};

    const Fingerprint fingerprint = fingerprinter_.of(codes);
    std::optional<Proof> proof = proofs_.find(fingerprint);
    if (!proof) {
        proof = lookahead_.prove(codes, branching);
        proofs_.store(fingerprint, *proof);
    }
    return {.codes = codes, .fingerprint = fingerprint, .proof = *proof};
}

void OptimalSearch::prove(Subproblem& problem, Total limit, const Opening& opening, const Stage& stage) {
    Proof& proof = problem.proof;
    if (proof.is_exact || proof.at_least >= limit) return;
    std::vector<Contender> contenders =
        lookahead_.contenders(problem.codes, proof.branching, opening.symmetry, limit);
    std::ranges::stable_sort(contenders, {}, &Contender::at_least);

    // Symmetry leaves few first guesses but hundreds of second ones, so it is those that threads share.
    std::atomic<Total> best = limit;
    std::atomic<std::size_t> next = 0;
    run_workers(opening.guesses == 1 ? threads_ : 1, [&] {
        for (std::size_t index = next++; index < contenders.size(); index = next++) {
            Total to_beat = best;
            if (std::max(contenders[index].at_least, proof.at_least) >= to_beat) break;
            const Stage attempt = stage_of_contender(stage, index, contenders.size());
            const Total total = try_guess(problem, contenders[index].guess, to_beat, opening, attempt);
            if (progress_.cancelled()) break;
            while (total < to_beat && !best.compare_exchange_weak(to_beat, total)) {
            }
            attempt.report(1);
        }
    });
    proof.at_least = best;
    proof.is_exact = best < limit;
    proofs_.store(problem.fingerprint, proof);
}

Total OptimalSearch::try_guess(const Subproblem& problem, CodeIndex guess, Total limit,
                               const Opening& opening, const Stage& stage) {
    if (progress_.cancelled()) return limit;

    // The total starts as a lower bound, and each step sharpens it at a higher price.
    const int branching = problem.proof.branching;
    CodeSet storage;
    const std::vector<Codes> parts = lookahead_.split(problem.codes, guess, storage);
    auto total = static_cast<Total>(problem.codes.size());
    for (const Codes part : parts) total += bound_by_size(part.size(), branching);

    std::vector<Subproblem> open_parts;
    for (const Codes part : parts) {
        if (total >= limit) return total;
        const Subproblem known = recall(part, branching);
        total += known.proof.at_least - bound_by_size(part.size(), branching);
        if (!known.proof.is_exact) open_parts.push_back(known);
    }
    if (total >= limit || open_parts.empty()) return total;

    const Symmetry next = opening.symmetry.after(board_.code(guess));
    return total +
           raise(open_parts, limit - total, {.symmetry = next, .guesses = opening.guesses + 1}, stage);
}

Total OptimalSearch::raise(std::span<Subproblem> parts, Total shortfall, const Opening& opening,
                           const Stage& stage) {
    double all_effort = 0;
    for (const Subproblem& part : parts) all_effort += effort(part.codes);

    // The last few guesses of a total are by far the hardest to prove. So no part is asked for the whole
    // shortfall, only for a share by its size. What one part cannot give is left to the others.
    Total risen = 0;
    while (risen < shortfall) {
        std::int64_t open_codes = 0;
        for (const Subproblem& part : parts) open_codes += part.proof.is_exact ? 0 : std::ssize(part.codes);
        if (open_codes == 0) break;

        double done = 0;
        for (Subproblem& part : parts) {
            const double from = std::exchange(done, done + (effort(part.codes) / all_effort));
            if (part.proof.is_exact || risen >= shortfall) continue;
            const std::int64_t codes = std::ssize(part.codes);
            const auto share =
                static_cast<Total>((((shortfall - risen) * codes) + open_codes - 1) / open_codes);
            open_codes -= codes;
            const Total before = part.proof.at_least;
            prove(part, before + share, opening, stage.part(from, done));
            risen += part.proof.at_least - before;
        }
    }
    return risen;
}

} // namespace glassbox::mastermind
