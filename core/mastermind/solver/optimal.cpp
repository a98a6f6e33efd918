#include "mastermind/solver/optimal.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::mastermind {
namespace {

/// Every code takes this guess and at least one more, except the guess itself.
Cost bound_on_total(std::size_t codes, const Weighed& weighed) {
    return (2 * static_cast<Cost>(codes)) - (weighed.can_win ? 1 : 0) + weighed.cost;
}

} // namespace

std::size_t OptimalSearch::Hash::operator()(const CodeSet& codes) const {
    constexpr std::size_t odd_multiplier = 1'000'003;
    std::size_t hash = 0;
    for (const CodeIndex code : codes) hash = (hash * odd_multiplier) + code + 1;
    return hash;
}

OptimalSearch::OptimalSearch(const Board& board, const Progress& progress, InstructionSet instructions)
    : board_(board), progress_(progress), measure_(Strategy::Optimal, board, board.size()), guesses_(board),
      sieve_(board, measure_, progress, instructions) {}

CodeIndex OptimalSearch::choose(const CodeSet& codes, const Symmetry& symmetry, Progress* report) {
    if (codes.size() <= 2) return codes.front();
    const Cost least = least_total(codes, symmetry, unbeaten, report);
    std::vector<Weighed> in_tie_order = contenders(codes, symmetry, least + 1);
    std::ranges::stable_partition(in_tie_order, &Weighed::can_win);
    for (const Weighed& contender : in_tie_order)
        if (try_guess(codes, symmetry, contender.guess, least + 1) == least) return contender.guess;
    return codes.front(); // Cancelled.
}

Cost OptimalSearch::total_with(const CodeSet& codes, const Symmetry& symmetry, CodeIndex guess) {
    return try_guess(codes, symmetry, guess, unbeaten);
}

OptimalSearch::Knowledge& OptimalSearch::know(const CodeSet& codes) {
    const auto [entry, is_new] = known_.try_emplace(codes);
    Knowledge& known = entry->second;
    if (!is_new) return known;

    sieve_.load(codes);
    const std::optional<Weighed> possible =
        sieve_.cheapest(GuessList(board_, codes), unbeaten, measure_.of_even_split(codes.size() - 1));
    if (!possible) return known; // Cancelled.
    // A guess that cannot win starts one behind.
    const Weighed best = sieve_.cheapest(guesses_, possible->cost - 1, measure_.of_even_split(codes.size()))
                             .value_or(*possible);

    // The bound for parts of one or two codes is always met, and such parts cost no more than 1 each.
    known = {
        .at_least = bound_on_total(codes.size(), best), .is_exact = best.cost <= 1, .promising = best.guess};
    return known;
}

Cost OptimalSearch::least_total(const CodeSet& codes, const Symmetry& symmetry, Cost limit,
                                Progress* report) {
    Knowledge& known = know(codes);
    if (known.is_exact || known.at_least >= limit || progress_.cancelled()) return known.at_least;

    // A good guess first, so that few others are worth trying.
    Cost best = std::min(limit, try_guess(codes, symmetry, known.promising, limit));
    if (best > known.at_least) {
        std::vector<Weighed> others = contenders(codes, symmetry, best);
        std::ranges::stable_sort(others, {}, &Weighed::cost);
        for (std::size_t tried = 0; tried < others.size(); ++tried) {
            const Weighed& other = others[tried];
            if (best <= std::max(other.cost, known.at_least) || progress_.cancelled()) break;
            if (report != nullptr)
                report->report(static_cast<double>(tried) / static_cast<double>(others.size()));
            if (other.guess != known.promising)
                best = std::min(best, try_guess(codes, symmetry, other.guess, best));
        }
    }
    known.at_least = best;
    known.is_exact = best < limit;
    return best;
}

Cost OptimalSearch::try_guess(const CodeSet& codes, const Symmetry& symmetry, CodeIndex guess, Cost limit) {
    std::vector<Branch> parts = board_.branches(codes, guess);
    const auto bound_by_size = [&](const Branch& part) {
        return static_cast<Cost>(part.codes.size()) + measure_.of_part(part.codes.size());
    };

    // The total starts as a lower bound, and each step sharpens it at a higher price: sizes, one guess ahead,
    // proof.
    auto total = static_cast<Cost>(codes.size());
    for (const Branch& part : parts) total += bound_by_size(part);
    std::erase_if(parts, [](const Branch& part) { return part.codes.size() <= 2; });
    // Small parts are quick to settle, and whatever they add narrows the search of the large ones.
    std::ranges::sort(parts, {}, [](const Branch& part) { return part.codes.size(); });

    for (const Branch& part : parts) {
        if (total >= limit) return total;
        total += know(part.codes).at_least - bound_by_size(part);
    }
    if (total >= limit) return total;

    const Symmetry next = symmetry.after(board_.code(guess));
    for (const Branch& part : parts) {
        const Cost for_other_parts = total - know(part.codes).at_least;
        total = for_other_parts + least_total(part.codes, next, limit - for_other_parts);
        if (total >= limit) break;
    }
    return total;
}

std::vector<Weighed> OptimalSearch::contenders(const CodeSet& codes, const Symmetry& symmetry, Cost limit) {
    sieve_.load(codes);
    // A guess that leaves all the codes in one part only wastes a turn.
    const Cost useless = measure_.of_part(codes.size());
    const Cost bar = std::min(useless, limit - bound_on_total(codes.size(), {.can_win = true}));
    std::vector<Weighed> found = sieve_.all_under(guesses_, bar, symmetry);
    for (Weighed& weighed : found) weighed.cost = bound_on_total(codes.size(), weighed);
    std::erase_if(found, [limit](const Weighed& weighed) { return weighed.cost >= limit; });
    return found;
}

} // namespace glassbox::mastermind
