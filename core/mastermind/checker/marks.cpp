#include "mastermind/checker/marks.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {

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
