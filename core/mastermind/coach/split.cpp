#include "mastermind/coach/split.hpp"

#include "mastermind/solver/board.hpp"

#include <algorithm>
#include <cmath>

namespace glassbox::mastermind {

Split split(std::span<const Code> remaining, const Code& guess) {
    PartSizes sizes{};
    for (const Code& code : remaining) ++sizes[to_key(score(code, guess))];

    Split result{.guess = guess,
                 .can_win = sizes[to_key({.exact = guess.size()})] > 0,
                 .codes = static_cast<int>(remaining.size()),
                 .worst = std::ranges::max(sizes)};
    for (ClueKey key = 0; key < clue_key_count; ++key) {
        if (sizes[key] == 0) continue;
        const double chance = sizes[key] / static_cast<double>(result.codes);
        result.parts.push_back({.clue = to_clue(key), .codes = sizes[key]});
        result.expected += chance * sizes[key];
        result.bits -= chance * std::log2(chance);
    }
    return result;
}

} // namespace glassbox::mastermind
