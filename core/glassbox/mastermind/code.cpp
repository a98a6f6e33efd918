#include "glassbox/mastermind/code.hpp"

#include <algorithm>
#include <cassert>

namespace glassbox::mastermind {

Clue score(const Code& secret, const Code& guess) {
    assert(secret.size() == guess.size() && "score() compares codes of one length");
    Clue clue;

    // Exact matches come first. Only the digits that they leave over can earn a '#'.
    // Entry d counts the digit d, so entry 0 stays unused.
    std::array<int, max_colours + 1> left_in_secret{};
    std::array<int, max_colours + 1> left_in_guess{};
    for (int position = 0; position < secret.size(); ++position) {
        if (guess[position] == secret[position]) {
            ++clue.exact;
        } else {
            ++left_in_secret[secret[position]];
            ++left_in_guess[guess[position]];
        }
    }

    // Each digit of the secret earns one mark at most, so a repeated digit pairs up only as often as
    // it occurs on both sides.
    for (int digit = 1; digit <= max_colours; ++digit)
        clue.misplaced += std::min(left_in_secret[digit], left_in_guess[digit]);
    return clue;
}

std::string to_string(const Code& code) {
    std::string digits;
    for (const Digit digit : code) digits += static_cast<char>('0' + digit);
    return digits;
}

std::string to_string(Clue clue) {
    std::string marks;
    for (int i = 0; i < clue.exact + clue.misplaced; ++i) {
        if (i > 0) marks += ' ';
        marks += i < clue.exact ? 'O' : '#';
    }
    return marks;
}

} // namespace glassbox::mastermind
