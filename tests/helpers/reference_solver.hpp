// The strategies by plain brute force: what the solver must agree with, and the yardstick for its speed.
// It shares nothing with the solver but the types of the result.
#pragma once

#include "mastermind/solver/solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <map>
#include <span>
#include <vector>

namespace glassbox::testing {

class ReferenceSolver {
public:
    using Code = mastermind::Code;
    using Codes = std::vector<Code>;
    using Strategy = mastermind::Strategy;

    ReferenceSolver(const mastermind::Rules& rules, Strategy strategy) : rules_(rules), strategy_(strategy) {
        add_codes_starting_with({});
    }

    [[nodiscard]] Codes fitting(std::span<const mastermind::Round> rounds) const {
        Codes codes = all_;
        for (const mastermind::Round& round : rounds)
            std::erase_if(codes, [&](const Code& code) { return clue_for(code, round.guess) != round.clue; });
        return codes;
    }

    [[nodiscard]] mastermind::Decision tree(const Codes& codes) {
        const auto count = static_cast<int>(codes.size());
        mastermind::Decision decision{.guess = choose(codes), .codes = count, .total = count};
        decision.can_win = std::ranges::binary_search(codes, decision.guess);
        for (const auto& [clue, part] : parts(codes, decision.guess)) {
            decision.children.push_back(tree(part));
            decision.children.back().clue = clue;
            decision.total += decision.children.back().total;
        }
        return decision;
    }

    [[nodiscard]] Code choose(const Codes& codes) {
        if (strategy_ == Strategy::Simple || codes.size() == 1) return codes.front();

        // Far above the rounding of a sum of logarithms, and far below any real difference.
        constexpr double tolerance = 1e-9;
        Code best;
        double lowest = std::numeric_limits<double>::infinity();
        for (const Code& guess : all_) {
            const double cost =
                strategy_ == Strategy::Optimal ? total_with(codes, guess) : weigh(codes, guess);
            const bool wins_tie = cost < lowest + tolerance && std::ranges::binary_search(codes, guess) &&
                                  !std::ranges::binary_search(codes, best);
            if (cost < lowest - tolerance || wins_tie) {
                best = guess;
                lowest = cost;
            }
        }
        return best;
    }

private:
    /// Not `score`, because a call that cannot be inlined would slow the yardstick and flatter the solver.
    [[nodiscard]] static mastermind::Clue clue_for(const Code& secret, const Code& guess) {
        std::array<int, mastermind::max_colours + 1> surplus{};
        int exact = 0;
        for (int position = 0; position < guess.size(); ++position) {
            exact += guess[position] == secret[position] ? 1 : 0;
            ++surplus[guess[position]];
            --surplus[secret[position]];
        }
        // Only the digits that the guess has too many of go without a mark.
        int unmarked = 0;
        for (const int extra : surplus) unmarked += std::max(extra, 0);
        return {.exact = exact, .misplaced = guess.size() - exact - unmarked};
    }

    void add_codes_starting_with(const Code& start) {
        if (start.size() == rules_.pegs) return all_.push_back(start);
        for (int digit = 1; digit <= rules_.colours; ++digit) {
            Code longer = start;
            longer.push_back(static_cast<mastermind::Digit>(digit));
            add_codes_starting_with(longer);
        }
    }

    [[nodiscard]] static std::map<mastermind::Clue, Codes> parts(const Codes& codes, const Code& guess) {
        std::map<mastermind::Clue, Codes> by_clue;
        for (const Code& code : codes)
            if (code != guess) by_clue[clue_for(code, guess)].push_back(code);
        return by_clue;
    }

    [[nodiscard]] double weigh(const Codes& codes, const Code& guess) const {
        constexpr std::size_t counts_of_marks = mastermind::max_pegs + 1;
        std::array<int, counts_of_marks * counts_of_marks> sizes{};
        for (const Code& code : codes) {
            const mastermind::Clue clue = clue_for(code, guess);
            ++sizes[(clue.exact * counts_of_marks) + clue.misplaced];
        }
        if (strategy_ == Strategy::Minimax) return std::ranges::max(sizes);

        double cost = 0;
        for (const double size : sizes) {
            if (size == 0) continue;
            if (strategy_ == Strategy::Expected) cost += size * size;
            if (strategy_ == Strategy::Entropy) cost += size * std::log2(size);
            if (strategy_ == Strategy::Parts) cost -= 1;
        }
        return cost;
    }

    /// Tries every guess in every position that can follow, with no bound.
    [[nodiscard]] double total_with(const Codes& codes, const Code& guess) {
        auto total = static_cast<double>(codes.size());
        for (const auto& [clue, part] : parts(codes, guess)) {
            if (part.size() == codes.size()) return std::numeric_limits<double>::infinity();
            if (!least_totals_.contains(part)) least_totals_.emplace(part, total_with(part, choose(part)));
            total += least_totals_.at(part);
        }
        return total;
    }

    mastermind::Rules rules_;
    Strategy strategy_;
    Codes all_;
    std::map<Codes, double> least_totals_;
};

} // namespace glassbox::testing
