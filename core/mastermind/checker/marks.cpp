#include "mastermind/checker/marks.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {

Clue clue_for(const Code& secret, const Code& guess) {
    int left_in_secret = 0;
    int left_in_guess = 0;
    for (int place = 0; place < guess.size(); ++place) {
        left_in_secret += secret[place] == 0 && guess[place] != 0;
        left_in_guess += guess[place] == 0 && secret[place] != 0;
    }
    Clue clue = score(secret, guess);
    clue.misplaced += std::min(left_in_secret, left_in_guess);
    return clue;
}

Marks marks_of(Clue clue) {
    return Marks(clue.exact, 'O').append(clue.misplaced, '#');
}

Clue tally(const Marks& marks) {
    const auto exact = static_cast<int>(std::ranges::count(marks, 'O'));
    return {.exact = exact, .misplaced = static_cast<int>(marks.size()) - exact};
}

Marks in_order(const Marks& marks) {
    return marks_of(tally(marks));
}

std::string spell(const Marks& marks) {
    if (marks.empty()) return "no marks";
    std::string spelled;
    for (const char mark : marks) {
        if (!spelled.empty()) spelled += ' ';
        spelled += mark;
    }
    return spelled;
}

} // namespace glassbox::mastermind::checker
