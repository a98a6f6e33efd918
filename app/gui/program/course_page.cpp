#include "gui/program/course_page.hpp"

#include "gui/program/runner.hpp"

#include <mutex>

namespace glassbox::gui {

using marking::Marked;

/// What the background work has finished since the last frame.
struct CoursePage::Results {
    std::mutex mutex;
    std::vector<std::pair<std::size_t, Marked>> rows;
};

void CoursePage::update(Frame& frame) {
    const std::shared_ptr<const Course> course = inbox_.course;
    if (course_.changed(course)) chosen_lab_.reset();
    lab_ = chosen_lab_.value_or(inbox_.assignment ? inbox_.assignment->lab : course->lab);
    const AssignmentFile assignment = inbox_.assignment_for(lab_);
    if (graded_.changed({course, lab_, text::write_pairs(assignment.pairs)})) {
        rows_.clear();
        for (const marking::HandIn& hand_in : course->download.hand_ins)
            rows_.push_back({{}, hand_in.path, hand_in.student});
        count_ = 0;
        notes_.clear();
        gradebook_.forget();
        filled_.reset();
        arriving_ = std::make_shared<Results>();
        task_.start([course, labs = inbox_.labs, lab = lab_, assignment, grader = grader_,
                     results = arriving_](Progress& progress) -> Expected<bool> {
            const auto grade = [&](const Expected<program::Submission>& source) {
                const Expected<marking::GradedProgram> graded =
                    source.and_then([&](const program::Submission& files) {
                        return grader({files, "", lab, {}, assignment.pairs}, progress);
                    });
                return graded ? graded->grade : marking::not_graded(*labs[lab], graded.error());
            };
            std::atomic<std::size_t> next = 0;
            run_workers(default_threads(), [&] {
                for (std::size_t at = next++; at < course->download.hand_ins.size() && !progress.cancelled();
                     at = next++) {
                    Marked row = marking::mark(course->download.hand_ins[at], *labs[lab], labs, grade);
                    if (progress.cancelled()) break;
                    const std::scoped_lock lock(results->mutex);
                    results->rows.emplace_back(at, std::move(row));
                }
            });
            return true;
        });
    }
    const bool has_finished = task_.poll(frame);
    const std::scoped_lock lock(arriving_->mutex);
    count_ += arriving_->rows.size();
    for (auto& [at, row] : std::exchange(arriving_->rows, {})) rows_[at] = std::move(row);
    if (!has_finished) return;
    frame.keep_drawing(); // A table takes a frame to fit its columns.
    notes_ = marking::note_identical(rows_);
    for (const std::string& stray : course->download.strays)
        notes_.push_back(files::display(files::Path(stray).filename()) +
                         " is no student's, and was left out.");
}

void CoursePage::draw(Requests& requests) {
    update(requests);
    const bool is_done = count_ == rows_.size() && !task_.running();
    if (inbox_.choose_lab(lab_)) chosen_lab_ = lab_;
    next_note(text::format("{}: {} of {} graded by {}", inbox_.course->title, count_, rows_.size(),
                           inbox_.assignment_for(lab_).name));
    if (task_.running() && next_button("Cancel")) task_.cancel();
    if (!task_.running() && !is_done && next_button("Grade again")) graded_.forget();

    if (button("Open assignment or gradebook…")) requests.open_dialog(FileToOpen{});
    if (next_button("Save feedback…", is_done))
        requests.open_dialog(FileToSave{
            .title = "Save feedback", .name = "feedback.zip", .bytes = marking::feedback_zip(rows_)});
    tooltip("Each student's report and failing runs, as a zip that the course site gives back to them.");
    if (next_button("Save CSV…", is_done))
        requests.open_dialog(
            FileToSave{.title = "Save CSV", .name = "grades.csv", .bytes = marking::grades_csv(rows_)});
    if (inbox_.gradebook && is_done) draw_gradebook(requests);
    if (inbox_.gradebook && !is_done) next_note("The gradebook is filled in once all are graded.");
    constexpr std::size_t most_shown = 300;
    for (const std::string& line : filled_&& is_done ? std::span(filled_->notes) : std::span<std::string>()) {
        note(text::printable(line, most_shown));
        if (line.size() > most_shown) tooltip(line);
    }
    if (!notes_.empty()) note(text::printable(text::joined(notes_, " "), most_shown));
    draw_table(requests);
}

void CoursePage::draw_gradebook(Requests& requests) {
    const marking::Gradebook& book = *inbox_.gradebook;
    bool is_new = gradebook_.changed(inbox_.gradebook);
    if (is_new)
        column_ = book.find_column("", inbox_.labs[lab_]->game->name)
                      .transform([](std::size_t found) { return found + 1; })
                      .value_or(0);
    if (const std::vector<std::string> names = book.columns(); names.size() > 1)
        is_new |= choose_text("##column", "Choose the column", names, column_);
    if (is_new) {
        book.note_lateness(rows_);
        filled_ = column_ == 0 ? std::nullopt : std::optional(book.fill(column_ - 1, rows_));
    }
    if (next_button("Save gradebook…", filled_.has_value()))
        requests.open_dialog(
            FileToSave{.title = "Save gradebook", .name = "marks.csv", .bytes = filled_->sheet});
}

void CoursePage::draw_table(Requests& requests) const {
    if (!begin_table("students",
                     {{"Student", "Click one to open their program at its failure."},
                      {.title = "Late", .drops = 1},
                      {"Verdict"},
                      {"Mark"},
                      {"Notes", "", true}},
                     0))
        return;
    bool has_opened = false;
    visible_rows(static_cast<int>(rows_.size()), [&](int index) {
        const Marked& row = rows_[index];
        if (row_button(index, text::printable(row.name(), 50)) && !row.source.empty()) {
            requests.ask([row](AppState& app) { open_marked(app, row); });
            has_opened = true;
        }
        cell(row.student.late == true ? "late" : "");
        if (row.checks.empty()) return;
        cell(to_string(row.verdict()), colour_of(row.verdict()));
        cell(row.mark() ? std::to_string(*row.mark()) : "");
        // What does not build has no run to open, so its cause is given here.
        const marking::Check& builds = row.checks.front();
        const std::string words =
            (row.same_as.empty() ? "" : "same source as " + text::printable(row.same_as) + "; ") +
            (builds.outcome == marking::Outcome::Unknown ? builds.detail : marking::summary_of(row));
        cell(words, palette().muted);
    });
    ImGui::EndTable();
    // The table is about to go, and the keyboard would then pass to any other window.
    if (has_opened) ImGui::SetWindowFocus();
}

} // namespace glassbox::gui
