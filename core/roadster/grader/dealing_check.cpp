#include "roadster/grader/checks.hpp"

#include <algorithm>

namespace glassbox::roadster::grader {

// Left to chance, two given things meet in one room of 225. A program that draws again for a cell that is
// taken only uses up the steered numbers, and one beyond the reach of luck plays as usual.
std::optional<Finding> find_shared_cell(const Subject& subject, const Trials& trials) {
    const auto is_short = [](const Trial& trial) { return trial.number == 1 && trial.ended_at_start(); };
    if (std::ranges::count_if(trials, is_short) > 2 || std::ranges::any_of(trials, &Trial::has_hung))
        return std::nullopt;
    for (const int diagonal : {3, 6, 9, 12})
        if (subject.program.is_spent() || !play_crowded(subject, diagonal).ended_at_start())
            return std::nullopt;
    return Finding{Outcome::Fail,
                   "Two things can start on one cell. Whenever its first ten random numbers were made equal, "
                   "a step away and back ended the game. Draw again while a cell is taken."};
}

} // namespace glassbox::roadster::grader
