#pragma once

#include "mastermind/checker/report.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {

/// Indented lines with the printed clue and, where the secret is known, the right one and its reasons.
[[nodiscard]] inline std::string explain_wrong_round(const mastermind::checker::RoundReport& round) {
    using mastermind::checker::spell;
    std::string lines = text::format("    printed: {}\n", spell(*round.printed));
    if (round.right) lines += text::format("    right:   {}\n", spell(*round.right));
    for (std::size_t place = 0; place < round.reasons.size(); ++place)
        lines += text::format("      place {}: {}\n", place + 1, round.reasons[place].reason);
    return lines;
}

} // namespace glassbox::cli
