#include "mastermind/checks/search.hpp"

#include <algorithm>

namespace glassbox::mastermind::checks {
namespace {

/// One bit for each code, in the order of `code_after`.
using CodeBits = std::vector<std::uint64_t>;

constexpr std::size_t bits_per_word = 64;

/// Intersecting this many words takes about as long as scoring one guess.
constexpr std::int64_t words_per_scoring = 16;

std::int64_t count_codes(const Rules& rules) {
    std::int64_t codes = 1;
    for (int peg = 0; peg < rules.pegs; ++peg) codes *= rules.colours;
    return codes;
}

CodeBits codes_that_fit(const Evidence& evidence, const Rules& rules) {
    CodeBits codes(static_cast<std::size_t>((count_codes(rules) + bits_per_word - 1) / bits_per_word));
    const Clue clue = tally(evidence.printed);
    std::size_t index = 0;
    for (std::optional<Code> code = first_code(rules); code; code = code_after(*code, rules), ++index)
        if (clue_for(*code, evidence.guess) == clue)
            codes[index / bits_per_word] |= std::uint64_t{1} << (index % bits_per_word);
    return codes;
}

/// Tries every choice of a given number of rounds, in order, for one that leaves no code.
class ChoiceSearch {
public:
    ChoiceSearch(std::span<const CodeBits> fitting, std::size_t size, Budget& budget)
        : fitting_(fitting), left_(size + 1, CodeBits(fitting.front().size(), ~std::uint64_t{0})),
          chosen_(size), budget_(&budget) {}

    /// Fills the places from `depth` on with rounds from `first` on.
    bool choose(std::size_t depth = 0, std::size_t first = 0) {
        if (depth == chosen_.size())
            return std::ranges::all_of(left_[depth], [](std::uint64_t word) { return word == 0; });
        for (std::size_t round = first; round + chosen_.size() - depth <= fitting_.size(); ++round) {
            if (!budget_->spend(1 + (std::ssize(fitting_[round]) / words_per_scoring))) return false;
            std::ranges::transform(left_[depth], fitting_[round], left_[depth + 1].begin(), std::bit_and{});
            chosen_[depth] = round;
            if (choose(depth + 1, round + 1)) return true;
        }
        return false;
    }

    [[nodiscard]] const std::vector<std::size_t>& chosen() const { return chosen_; }

private:
    std::span<const CodeBits> fitting_;
    std::vector<CodeBits> left_; ///< The codes that fit the first 0, 1, 2 ... chosen rounds.
    std::vector<std::size_t> chosen_;
    Budget* budget_;
};

} // namespace

FitResult find_fit(std::span<const Evidence> evidence, const Rules& rules, Budget& budget) {
    std::vector<Clue> clues;
    for (const Evidence& round : evidence) {
        if (round.printed != in_order(round.printed)) return {.fit = Fit::NoCode, .contradiction = {round}};
        clues.push_back(tally(round.printed));
    }

    std::vector<bool> rules_out_a_code(evidence.size());
    for (std::optional<Code> code = first_code(rules); code; code = code_after(*code, rules)) {
        std::size_t round = 0;
        while (round < evidence.size() && clue_for(*code, evidence[round].guess) == clues[round]) ++round;
        if (round == evidence.size()) return {.fit = Fit::SomeCode};
        if (!budget.spend(static_cast<std::int64_t>(round) + 1)) return {.fit = Fit::GaveUp};
        rules_out_a_code[round] = true;
    }

    FitResult result{.fit = Fit::NoCode};
    for (std::size_t round = 0; round < evidence.size(); ++round)
        if (rules_out_a_code[round]) result.contradiction.push_back(evidence[round]);
    return result;
}

std::vector<Evidence> smallest_contradiction(std::span<const Evidence> evidence, std::size_t at_most,
                                             const Rules& rules, Budget& budget) {
    if (at_most == 1) return {};
    std::vector<CodeBits> fitting;
    for (const Evidence& round : evidence) {
        if (!budget.spend(count_codes(rules))) return {};
        fitting.push_back(codes_that_fit(round, rules));
    }
    for (std::size_t size = 1; size <= at_most && !budget.used_up(); ++size) {
        ChoiceSearch search(fitting, size, budget);
        if (!search.choose()) continue;
        std::vector<Evidence> smallest;
        for (const std::size_t round : search.chosen()) smallest.push_back(evidence[round]);
        return smallest;
    }
    return {};
}

} // namespace glassbox::mastermind::checks
