#include "mastermind/checks/search.hpp"

#include <algorithm>
#include <cmath>

namespace glassbox::mastermind::checks {
namespace {

/// One bit for each code, in the order of `code_after`.
using CodeBits = std::vector<std::uint64_t>;

constexpr std::size_t bits_per_word = 64;

/// Intersecting this many words takes about as long as scoring one guess.
constexpr std::int64_t words_per_scoring = 16;

CodeBits codes_that_fit(const Evidence& evidence, const Rules& rules) {
    CodeBits codes;
    const Clue clue = tally(evidence.printed);
    std::size_t index = 0;
    for (std::optional<Code> code = first_code(rules); code; code = code_after(*code, rules), ++index) {
        if (index % bits_per_word == 0) codes.push_back(0);
        if (clue_for(*code, evidence.guess) == clue)
            codes.back() |= std::uint64_t{1} << (index % bits_per_word);
    }
    return codes;
}

/// The earliest choice of `count` more rounds, from `first` on, that rules out all the codes that are left.
std::optional<std::vector<std::size_t>> choose_rounds(std::span<const CodeBits> fitting, const CodeBits& left,
                                                      std::size_t first, std::size_t count, Budget& budget) {
    if (count == 0)
        return std::ranges::max(left) == 0 ? std::optional(std::vector<std::size_t>{}) : std::nullopt;
    CodeBits fewer(left.size());
    for (std::size_t round = first;
         round + count <= fitting.size() && budget.spend(1 + (std::ssize(left) / words_per_scoring));
         ++round) {
        std::ranges::transform(left, fitting[round], fewer.begin(), std::bit_and{});
        if (std::optional<std::vector<std::size_t>> chosen =
                choose_rounds(fitting, fewer, round + 1, count - 1, budget)) {
            chosen->insert(chosen->begin(), round);
            return chosen;
        }
    }
    return std::nullopt;
}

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
        if (!budget.spend(std::llround(std::pow(rules.colours, rules.pegs)))) return {};
        fitting.push_back(codes_that_fit(round, rules));
    }
    const CodeBits all(fitting.front().size(), ~std::uint64_t{0});
    std::vector<Evidence> smallest;
    for (std::size_t size = 1; size <= at_most && smallest.empty() && !budget.used_up(); ++size)
        for (const std::size_t round :
             choose_rounds(fitting, all, 0, size, budget).value_or(std::vector<std::size_t>{}))
            smallest.push_back(evidence[round]);
    return smallest;
}

} // namespace glassbox::mastermind::checks
