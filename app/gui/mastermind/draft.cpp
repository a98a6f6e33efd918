#include "gui/mastermind/draft.hpp"

#include <ranges>

namespace glassbox::gui {

using namespace mastermind;

std::optional<int> Draft::next_place() const {
    const int filled = beginning().size();
    return filled < pegs_ ? std::optional(filled) : std::nullopt;
}

Code Draft::beginning() const {
    Code code;
    for (const Place& place : places_) {
        if (!place.digit) break;
        code.push_back(*place.digit);
    }
    return code;
}

Code Draft::digits() const {
    Code code;
    for (const Place& place : places_)
        if (place.digit) code.push_back(*place.digit);
    return code;
}

bool Draft::erase() {
    for (Place& place : std::views::reverse(places_))
        if (place.digit && !place.is_locked) {
            place = {};
            return true;
        }
    return false;
}

bool Draft::erase_all() {
    bool erased = false;
    while (erase()) erased = true;
    return erased;
}

void Draft::toggle_lock(int place, Digit digit) {
    places_.at(place) = is_locked(place) && at(place) == digit ? Place{} : Place{digit, true};
}

} // namespace glassbox::gui
