// A course's download in the Program window: one row a student, and the files to upload.
#pragma once

#include "gui/program/program_window.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"

namespace glassbox::gui {

class CoursePage {
public:
    CoursePage(const CheckerInbox& inbox, const CheckerParts& parts) : inbox_(inbox), grader_(parts.grade) {}

    /// The inbox must have a course.
    void draw(Requests& requests);

private:
    struct Results;

    void update(Frame& frame);
    void draw_gradebook(Requests& requests);
    void draw_table(Requests& requests) const;

    const CheckerInbox& inbox_;
    decltype(CheckerParts::grade) grader_;
    Watcher<std::tuple<std::shared_ptr<const Course>, std::size_t, std::string>> graded_;
    Watcher<std::shared_ptr<const Course>> course_;
    std::optional<std::size_t> chosen_lab_;
    std::size_t lab_ = 0;
    std::shared_ptr<Results> arriving_;
    std::vector<marking::Marked> rows_; ///< One with no checks is still to be graded.
    std::size_t count_ = 0;             ///< Of those that are graded.
    std::vector<std::string> notes_;

    Watcher<std::shared_ptr<const marking::Gradebook>> gradebook_;
    std::size_t column_ = 0; ///< From 1, or 0 for none.
    std::optional<marking::Gradebook::Filled> filled_;
    Task<bool> task_;
};

} // namespace glassbox::gui
