#include "mastermind/coach/deduction.hpp"

#include "mastermind/solver/board.hpp"
#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::mastermind {
namespace {

/// A code is still possible if, as the secret, it would have given every clue.
int count_rounds_survived(const Code& code, std::span<const Round> rounds) {
    const auto first_misfit = std::ranges::find_if(
        rounds, [&](const Round& round) { return score(code, round.guess) != round.clue; });
    return static_cast<int>(first_misfit - rounds.begin());
}

} // namespace

Expected<Deduction> Deduction::from(const Rules& rules, std::span<const Round> rounds) {
    if (const Expected<void> valid = validate(rounds, rules); !valid) return std::unexpected(valid.error());

    Deduction deduction;
    deduction.rules_ = rules;
    deduction.counts_.resize(rounds.size() + 1);
    for (const Code& code : all_codes(rules)) {
        const int survived = count_rounds_survived(code, rounds);
        deduction.rounds_survived_.push_back(survived);
        for (int round = 0; round <= survived; ++round) ++deduction.counts_[round];
        if (survived < std::ssize(rounds)) continue;

        deduction.remaining_.push_back(code);
        for (int position = 0; position < rules.pegs; ++position)
            ++deduction.codes_with_digit_[position][code[position]];
    }
    if (deduction.remaining_.empty())
        return refuse(text::format("no code fits the clues up to round {}",
                                   std::ranges::max(deduction.rounds_survived_) + 1));
    return deduction;
}

double Deduction::likelihood(int position, Digit digit) const {
    return codes_with_digit_.at(position).at(digit) / static_cast<double>(remaining_.size());
}

Expected<Verdict> Deduction::judge(const Code& typed) const {
    if (typed.size() > rules_.pegs)
        return refuse(text::format("a guess has {} digits, not {}", rules_.pegs, typed.size()));

    // The codes that start alike stand together, and each typed digit narrows that stretch.
    std::span<const int> survived = rounds_survived_;
    for (const int digit : typed) {
        if (digit < 1 || digit > rules_.colours)
            return refuse(text::format("{} is not a digit from 1 to {}", digit, rules_.colours));
        const std::size_t length = survived.size() / rules_.colours;
        survived = survived.subspan((digit - 1) * length, length);
    }

    const auto rounds = static_cast<int>(counts_.size() - 1);
    Verdict verdict{.codes = static_cast<int>(std::ranges::count(survived, rounds))};
    if (!verdict.possible()) verdict.ruled_out_by = std::ranges::max(survived) + 1;
    return verdict;
}

} // namespace glassbox::mastermind
