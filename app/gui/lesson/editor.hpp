#pragma once

#include "gui/frame/follower.hpp"
#include "gui/frame/window.hpp"

namespace glassbox::gui {

/// The form in which the draft is written, one step at a time.
class Editor {
public:
    void draw(const AppState& bench, Requests& requests);

private:
    void draw_steps(const AppState& bench, Requests& requests);
    void edit_question(lessons::Question& question, const Presentation& shown) const;
    void edit_scene(lessons::Step& step);

    Watcher<int> visit_;
    AutoScroll follower_;
    std::optional<lessons::Scene> scene_;
    std::string typed_marks_;
    std::string problem_; ///< With those.
};

} // namespace glassbox::gui
