#include "mastermind/pairing.hpp"

#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::mastermind {
namespace {

std::string reason_for(const Pairing& pairing, const std::string& digit, std::ptrdiff_t copies) {
    if (pairing.mark == Mark::Exact) return text::format("{} is in the right place: O.", digit);
    if (pairing.mark == Mark::Misplaced)
        return text::format("{} is in the code, but in place {}: #.", digit, *pairing.secret_position + 1);
    if (copies == 0) return text::format("{} is not in the code: no mark.", digit);
    if (copies == 1)
        return text::format("The code's only {} has already earned a mark: none for this one.", digit);
    return text::format("The code's {} copies of {} have each earned a mark: none for this one.", copies,
                        digit);
}

} // namespace

std::vector<Pairing> pair_digits(const Code& secret, const Code& guess,
                                 const std::function<std::string(Digit)>& name_of) {
    std::vector<Pairing> pairings(guess.size());
    std::array<bool, max_pegs> used{};
    for (int place = 0; place < guess.size(); ++place) {
        if (guess[place] != secret[place]) continue;
        pairings[place] = {.mark = Mark::Exact, .secret_position = place};
        used[place] = true;
    }
    for (int place = 0; place < guess.size(); ++place) {
        Pairing& pairing = pairings[place];
        for (int other = 0; other < secret.size() && pairing.mark == Mark::None; ++other) {
            if (used[other] || secret[other] != guess[place]) continue;
            pairing = {.mark = Mark::Misplaced, .secret_position = other};
            used[other] = true;
        }
        pairing.reason = reason_for(pairing, name_of ? name_of(guess[place]) : std::to_string(guess[place]),
                                    std::ranges::count(secret, guess[place]));
    }
    return pairings;
}

} // namespace glassbox::mastermind
