// Keeps the trace of the student's program in step with its source and its timeline, in the background.
#pragma once

#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"
#include "marking/report.hpp"

namespace glassbox::gui {

/// Opens files or a folder as one program, which is built again whenever one of them is saved. Opening the
/// same again keeps its seed and its input.
void open_program(AppState& app, std::vector<files::Path> paths, const program::Start& start);
/// Opens a student's program at the end of its first failing run, if it has one.
void open_marked(AppState& app, const marking::Marked& marked);
/// False where the text is no source of C or C++.
bool open_pasted_program(AppState& app, const std::string& pasted);
[[nodiscard]] program::Start fresh_start();

/// The user's own program as text, for a browser's tab to keep across a reload.
[[nodiscard]] std::string remember_program(const AppState& app);
/// It comes back on the screen only if it was there, and `may_show`.
void recall_program(AppState& app, std::string_view memory, bool may_show);

/// Asks first, because a saved run may be anybody's.
void open_saved_run(AppState& app, std::string_view bytes, const std::string& name);
void save_run(AppState& app);
void copy_run_link(AppState& app);

class ProgramRunner {
public:
    ProgramRunner() = default;
    ProgramRunner(const ProgramRunner&) = delete;
    ProgramRunner& operator=(const ProgramRunner&) = delete;
    ~ProgramRunner();

    /// Call in each frame.
    void update(AppState& app, Frame& frame);

private:
    struct Sandbox;
    /// A whole new trace, or more turns for the last one.
    struct News {
        std::optional<program::BuildError> error;
        std::optional<program::Trace> trace;
        std::vector<program::Turn> turns;
    };

    void read_saved_files(AppState& app, Frame& frame);
    void start(const Timeline& typed, std::optional<Position> from);
    static void take(AppState& app, News news);

    std::shared_ptr<Sandbox> sandbox_;
    Task<News> task_;
    Moment reached_; ///< The end of the line that the trace has, or that the task is making.
    double next_look_ = 0;
    Watcher<std::vector<std::filesystem::file_time_type>> times_saved_;
};

} // namespace glassbox::gui
