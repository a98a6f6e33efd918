#include "mastermind/grader/exact_counts.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

/// Builds a code from the left, and gives up a beginning as soon as some count is out of its reach.
class Search {
public:
    Search(const Counter& counter, const Rounds& rounds, const Rules& rules, const std::set<Code>& tried)
        : rules_(rules), tried_(&tried) {
        for (const PrintedRound* const round : rounds)
            counts_.emplace_back(*round->guess, count_of(counter, *round));
    }

    [[nodiscard]] std::optional<Code> complete(Code code, bool may_repeat) const {
        if (!is_within_reach(code)) return std::nullopt;
        if (code.size() == rules_.pegs) return tried_->contains(code) ? std::nullopt : std::optional(code);
        for (int step = 0; step < rules_.colours; ++step) {
            // Each search starts from other digits, so that its guess asks something new.
            const auto shift = static_cast<int>(tried_->size());
            const Digit digit = checker::digit_at((step + shift + code.size()) % rules_.colours);
            if (!may_repeat && std::ranges::contains(code, digit)) continue;
            code.push_back(digit);
            if (const std::optional<Code> found = complete(code, may_repeat)) return found;
            code.pop_back();
        }
        return std::nullopt;
    }

private:
    [[nodiscard]] bool is_within_reach(const Code& beginning) const {
        return std::ranges::all_of(counts_, [&](const std::pair<Code, int>& count) {
            int missing = count.second;
            for (int place = 0; place < beginning.size(); ++place)
                missing -= beginning[place] == count.first[place] ? 1 : 0;
            return missing >= 0 && missing <= rules_.pegs - beginning.size();
        });
    }

    Rules rules_;
    const std::set<Code>* tried_;
    std::vector<std::pair<Code, int>> counts_;
};

} // namespace

Rounds ongoing_rounds(std::span<const PrintedGame> runs) {
    Rounds rounds;
    for (const PrintedGame& run : runs)
        for (const PrintedRound& round : run.rounds)
            if (round.sequel == checker::Sequel::Prompt && !round.reply.refuses) rounds.push_back(&round);
    return rounds;
}

int count_of(const Counter& counter, const PrintedRound& round) {
    const auto found = round.reply.counts.find(counter);
    return found == round.reply.counts.end() ? 0 : found->second;
}

std::vector<Counter> counters_in(const Rounds& rounds) {
    std::set<Counter> found;
    for (const PrintedRound* const round : rounds)
        for (const auto& [counter, count] : round->reply.counts) found.insert(counter);
    std::vector<Counter> counters(found.begin(), found.end());
    std::ranges::stable_partition(counters, [&](const Counter& counter) {
        return std::ranges::any_of(rounds, [&](const PrintedRound* round) {
            return count_of(counter, *round) != count_of(counter, *rounds.front());
        });
    });
    return counters;
}

bool fits(const Code& secret, const Counter& counter, const Rounds& rounds) {
    return std::ranges::all_of(rounds, [&](const PrintedRound* round) {
        return count_of(counter, *round) == checker::clue_for(secret, *round->guess).exact;
    });
}

std::optional<Code> fitting_code(const Counter& counter, const Rounds& rounds, const Rules& rules,
                                 const std::set<Code>& tried) {
    const Search search(counter, rounds, rules, tried);
    return search.complete({}, false).or_else([&] { return search.complete({}, true); });
}

} // namespace glassbox::mastermind::grader
