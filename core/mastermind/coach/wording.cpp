#include "mastermind/coach/wording.hpp"

#include "support/text.hpp"

#include <utility>

namespace glassbox::mastermind {
namespace {

/// Completes "The guess ...".
std::string merit(const Appraisal& appraisal) {
    const Split& split = appraisal.split;
    switch (appraisal.strategy) {
    case Strategy::Simple: return split.can_win ? "fits every clue" : "cannot be the code";
    case Strategy::Minimax:
        return text::format("leaves at most {} of the {} codes", split.worst, split.codes);
    case Strategy::Expected:
        return text::format("leaves {:.2f} of the {} codes on average", split.expected, split.codes);
    case Strategy::Entropy: return text::format("earns a clue worth {:.3f} bits on average", split.bits);
    case Strategy::Parts:
        return text::format("splits the {} codes into {}", split.codes,
                            text::counted(std::ssize(split.parts), "part"));
    case Strategy::Optimal:
        return text::format("leads to a win in {:.3f} guesses on average",
                            static_cast<double>(appraisal.cost) / split.codes);
    }
    std::unreachable();
}

} // namespace

std::string reason_for(const Appraisal& best, std::optional<std::size_t> sample_size) {
    const std::string guess = to_string(best.split.guess);
    if (best.split.codes == 1) return guess + " is the only code that fits every clue.";
    if (best.strategy == Strategy::Simple)
        return text::format("{} is the lowest of the {} codes that are still possible.", guess,
                            best.split.codes);
    if (sample_size)
        return text::format("{} {}, and did best against a sample of {} codes.", guess, merit(best),
                            *sample_size);
    return text::format("{}{} {}, and no guess does better.", guess,
                        best.split.can_win ? "" : " cannot be the code, but it", merit(best));
}

std::string compare(const Appraisal& played, const Appraisal& best) {
    const std::string guess = to_string(played.split.guess);
    const std::string choice = to_string(best.split.guess);
    if (played.split.codes == 1)
        return played.split.can_win ? guess + " was the only code left."
                                    : text::format("The clues already showed that the code was {}.", choice);
    if (guess == choice) return text::format("{} is the strategy's own choice: it {}.", guess, merit(played));
    if (played.is_as_good_as(best))
        return text::format("{} is at least as good as {}: it {}.", guess, choice, merit(played));
    if (played.cost == best.cost && played.strategy != Strategy::Simple)
        return text::format("{} splits the codes as well as {}, but it could not have won.", guess, choice);
    return text::format("{} {}, while {} {}.", guess, merit(played), choice, merit(best));
}

} // namespace glassbox::mastermind
