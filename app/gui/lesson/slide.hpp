#pragma once

#include "gui/frame/task.hpp"

namespace glassbox::gui {

/// A step as a class sees it, in the largest type that fits.
class Slide {
public:
    void draw(const Workbench& bench, Requests& requests);

private:
    void ask_the_coach(const Workbench& bench, Requests& requests);
    void draw_words(const Workbench& bench, Requests& requests);
    void draw_answer(const Workbench& bench);

    /// The step's visit, and the line with the move that was made; 0 for none.
    Watcher<std::pair<int, replay::Revision>> asked_about_;
    Task<replay::Comment> comment_;
    Watcher<std::tuple<int, bool, bool>> read_to_;
};

} // namespace glassbox::gui
