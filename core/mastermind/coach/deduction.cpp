#include "mastermind/coach/deduction.hpp"

#include "mastermind/solver/board.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace glassbox::mastermind {

Expected<Deduction> Deduction::from(const Rules& rules, std::span<const Round> rounds,
                                    const Progress& progress) {
    if (const Expected<void> valid = validate(rounds, rules); !valid) return std::unexpected(valid.error());

    const Board board(rules);
    Deduction deduction;
    deduction.rules_ = rules;
    deduction.rounds_survived_.assign(board.size(), static_cast<int>(rounds.size()));

    // A code is still possible if, as the secret, it would have given every clue.
    CodeSet codes = board.every_code();
    for (const std::size_t place : new_rounds(rounds)) {
        if (progress.cancelled()) return refuse("the deduction was cancelled");
        deduction.counts_.resize(place + 1, static_cast<int>(codes.size()));
        const CodeIndex guess = board.index_of(rounds[place].guess);
        std::erase_if(codes, [&](CodeIndex code) {
            const bool fits = board.clue(code, guess) == to_key(rounds[place].clue);
            if (!fits) deduction.rounds_survived_[code] = static_cast<int>(place);
            return !fits;
        });
        if (codes.empty()) return refuse(text::format("no code fits the clues up to round {}", place + 1));
    }
    deduction.counts_.resize(rounds.size() + 1, static_cast<int>(codes.size()));

    for (const CodeIndex index : codes) {
        const Code& code = deduction.remaining_.emplace_back(board.code(index));
        for (int position = 0; position < rules.pegs; ++position)
            ++deduction.codes_with_digit_[position][code[position]];
    }
    return deduction;
}

double Deduction::likelihood(int position, Digit digit) const {
    return codes_with_digit_.at(position).at(digit) / static_cast<double>(remaining_.size());
}

Expected<Candidates> Deduction::judge(const Code& typed) const {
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
    Candidates verdict{.codes = static_cast<int>(std::ranges::count(survived, rounds))};
    if (!verdict.possible()) verdict.ruled_out_by = std::ranges::max(survived) + 1;
    return verdict;
}

} // namespace glassbox::mastermind
