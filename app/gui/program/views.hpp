// The two halves of the Program window: the source with its current line, and the terminal.
#pragma once

#include "gui/window/watcher.hpp"
#include "gui/window/window.hpp"

namespace glassbox::gui {

class SourceView {
public:
    void draw(const AppState& app, Requests& requests);

private:
    void load(const program::SubmittedFile& file);
    void draw_line(const AppState& app, const program::Place& place, const program::Place& current,
                   Requests& requests) const;

    std::size_t file_ = 0;
    std::vector<std::string> lines_;
    Watcher<std::pair<std::shared_ptr<const program::Submission>, std::size_t>> loaded_;
    Watcher<std::tuple<program::Place, program::StepNumber, int, float>> followed_;
    int frames_to_scroll_ = 0;
};

class TerminalView {
public:
    void draw(const AppState& app, Requests& requests);

private:
    /// One row of the screen. What was typed follows what was printed.
    struct Row {
        int turn = 0;
        std::size_t offset = 0; ///< Of `printed`, in its turn's text.
        std::string printed;
        std::string typed;
    };

    void lay_out(const Debugger& debugger, const Timeline& typed, std::size_t columns);
    void draw_row(const Row& row, const program::Trace& trace, Requests& requests) const;
    void draw_input(const AppState& app, Requests& requests);

    std::vector<Row> rows_;
    Watcher<std::tuple<int, Moment, program::StepNumber, std::size_t, float>> laid_out_;
    int frames_to_scroll_ = 0;
    std::string line_;
    int frames_shown_ = 0; ///< Of the input box.
    int frames_to_focus_ = 0;
    Watcher<std::pair<Revision, int>> occasion_;
};

} // namespace glassbox::gui
