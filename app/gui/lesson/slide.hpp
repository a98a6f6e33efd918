#pragma once

#include "gui/frame/task.hpp"

namespace glassbox::gui {

/// A step as a class sees it, in the largest type that fits.
class Slide {
public:
    void draw(const AppState& bench, Requests& requests);

private:
    void ask_the_coach(const AppState& bench, Requests& requests);
    void draw_words(const AppState& bench, Requests& requests);
    void draw_answer(const AppState& bench);

    /// The step's visit, and the line with the move that was made; 0 for none.
    Watcher<std::pair<int, Revision>> asked_about_;
    Task<Comment> comment_;
    Watcher<std::tuple<int, bool, bool>> read_to_;
};

} // namespace glassbox::gui
