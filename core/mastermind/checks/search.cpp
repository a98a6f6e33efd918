#include "mastermind/checks/search.hpp"

namespace glassbox::mastermind::checks {
namespace {

/// Adds the earliest choice of `count` more rounds after which no code fits. Says whether there is one.
bool choose_rounds(std::vector<Evidence>& chosen, std::span<const Evidence> rest, std::size_t count,
                   const Rules& rules, Budget& budget) {
    if (count == 0) return find_fit(chosen, rules, budget).fit == Fit::NoCode;
    for (; rest.size() >= count && budget.spend(1); rest = rest.subspan(1)) {
        chosen.push_back(rest.front());
        if (choose_rounds(chosen, rest.subspan(1), count - 1, rules, budget)) return true;
        chosen.pop_back();
    }
    return false;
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
    std::vector<Evidence> smallest;
    for (std::size_t size = 1; size <= at_most && at_most > 1 && smallest.empty(); ++size)
        choose_rounds(smallest, evidence, size, rules, budget);
    return smallest;
}

} // namespace glassbox::mastermind::checks
