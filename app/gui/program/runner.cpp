#include "gui/program/runner.hpp"

#include "game/seeds.hpp"
#include "gui/model/sharing.hpp"
#include "program/sources.hpp"

#include <algorithm>

namespace glassbox::gui {
namespace {

Expected<program::Submission> read_all(std::span<const files::Path> paths) {
    program::Submission all;
    for (const files::Path& path : paths) {
        Expected<program::Submission> part = program::read_submission(path);
        if (!part) return part;
        std::ranges::move(*part, std::back_inserter(all));
    }
    return all;
}

void show_program(AppState& app, std::string title, program::SavedRun run, std::vector<files::Path> paths) {
    if (app.platform.host().lacks_runner) return open_page_for(app, title);
    app.use_own_workspace(); // A lesson gives the debugger back.
    app.debugger = {.title = std::move(title),
                    .source = std::make_shared<const program::Submission>(std::move(run.files)),
                    .paths = std::move(paths),
                    .revision = app.debugger.revision + 1,
                    .is_busy = true};
    app.show_program();
    app.change_game([&](Controller& typed) { typed = Controller(timeline_of(run.start, run.inputs)); });
}

/// The run up to the cursor.
program::SavedRun run_of(const Debugger& debugger, const Timeline& typed) {
    return {*debugger.source, start_of(typed), inputs_of(typed, 0, typed.cursor())};
}

/// A program that was pasted, or that came back after a reload, has no paths and is known by its title.
void open_source(AppState& app, const std::string& title, program::SavedRun run,
                 std::vector<files::Path> paths) {
    if (const Debugger& own = app.own_debugger();
        own.source && own.title == title && (own.paths.empty() || own.paths == paths)) {
        program::SavedRun last = run_of(own, app.own_typing());
        run = {std::move(run.files), last.start, std::move(last.inputs)};
    }
    show_program(app, title, std::move(run), std::move(paths));
}

} // namespace

program::Start fresh_start() {
    return {.seed = fresh_seed(), .fill = program::telltale_fill};
}

void open_program(AppState& app, std::vector<files::Path> paths, const program::Start& start) {
    const files::Path name =
        (paths.front().has_filename() ? paths.front() : paths.front().parent_path()).filename();
    app.notices.report(read_all(paths).transform([&](program::Submission source) {
        open_source(app, text::printable(name.string()), {std::move(source), start}, std::move(paths));
    }));
}

void open_marked(AppState& app, const marking::Marked& marked) {
    const auto failed = std::ranges::find_if(
        marked.checks, [](const marking::Check& check) { return check.proof.has_value(); });
    const program::Recording run =
        failed == marked.checks.end() ? program::Recording{fresh_start()} : *failed->proof;
    show_program(app, text::printable(marked.name()), {marked.source, run.start, run.inputs()}, {});
    if (failed != marked.checks.end())
        app.debugger.finding = {app.timeline().revision(), failed->explained()};
}

bool open_pasted_program(AppState& app, const std::string& pasted) {
    if (pasted.size() > files::max_text_bytes || !pasted.contains("#include")) return false;
    const std::string name =
        text::mentions(pasted, {"std::", "namespace", "<iostream>", "<cstd"}) ? "pasted.cpp" : "pasted.c";
    program::Submission source = {{name, pasted}};
    if (!program::has_main(program::read_sources(source).front())) return false;
    open_source(app, name, {std::move(source), fresh_start()}, {});
    return true;
}

std::string remember_program(const AppState& app) {
    const Debugger& own = app.own_debugger();
    if (!own.source) return "";
    return text::format("{}\n{}\n{}", text::yes_or_no(app.in_program() && !app.in_lesson()), own.title,
                        program::write_run(run_of(own, app.own_typing())));
}

void recall_program(AppState& app, std::string_view memory, bool may_show) {
    const bool was_shown = text::take_line(memory) == text::yes_or_no(true);
    const std::string title(text::take_line(memory));
    if (Expected<program::SavedRun> run = program::parse_run(memory))
        show_program(app, title, *std::move(run), {});
    if (!was_shown || !may_show) app.leave_program();
}

void open_saved_run(AppState& app, std::string_view bytes, const std::string& name) {
    if (app.platform.host().lacks_runner) return open_page_for(app, name);
    Expected<program::SavedRun> run = program::parse_run(bytes);
    if (const Expected<void> usable = run.and_then(
            [](const program::SavedRun&) { return program::require_runner(program::Containment::Sandbox); });
        !usable)
        return app.notices.report(refuse(text::format("cannot open {}: {}", name, usable.error().message)));
    app.open_dialog(Question{
        .title = "Run this program?",
        .explanation =
            text::format("{} holds somebody's source code. It would be built and run in a sandbox, where it "
                         "can reach neither your files nor the network.",
                         text::capitalised(name)),
        .button = "Run",
        .once_answered = [saved = *std::move(run)](AppState& target) {
            show_program(target, text::printable(saved.files.front().name), saved, {});
        }});
}

void save_run(AppState& app) {
    std::string bytes = program::write_run(run_of(app.debugger, app.timeline()));
    if (!can_be_opened_again(app, bytes)) return;
    app.open_dialog(FileToSave{.title = "Save run",
                               .name = text::format("run-{}.glassbox", app.timeline().seed()),
                               .bytes = std::move(bytes)});
}

void copy_run_link(AppState& app) {
    const program::SavedRun run = run_of(app.debugger, app.timeline());
    if (can_be_opened_again(app, program::write_run(run)))
        copy_link_to(app, program::write_run_fragment(run),
                     "Copied a link to this run. It holds all of the source.");
}

/// One build, and its current run. Only one task at a time uses it.
struct ProgramRunner::Sandbox {
    explicit Sandbox(std::shared_ptr<const program::Submission> files) : source(std::move(files)) {}

    std::shared_ptr<const program::Submission> source;
    Progress progress;
    std::optional<program::Built> built;
    std::unique_ptr<program::Run> run;
    bool is_waiting = false;

    News play(const std::optional<program::Start>& start, const std::vector<std::string>& lines,
              const Progress& task) {
        if (!built) {
            // The window has no way to ask for trust, so it runs a program in the sandbox or not at all.
            const Expected<void> ready = program::require_runner(program::Containment::Sandbox);
            built = ready ? program::build(*source, program::Containment::Sandbox, progress,
                                           program::Tracing::WherePossible)
                          : std::unexpected(program::BuildError{text::sentence(ready.error().message)});
        }
        if (!*built) return {.error = built->error()};

        News news;
        const auto add = [&](program::Turn turn) {
            is_waiting = turn.output.is_waiting();
            if (news.trace) return news.trace->add(std::move(turn));
            news.turns.push_back(std::move(turn));
        };
        if (start) {
            run.reset();
            run = (**built)->start(*start);
            news.trace.emplace((**built)->facts().symbols, *start);
            add({.output = run->opening()});
        }
        run->expect(lines);
        for (const std::string& line : lines)
            if (is_waiting && !task.cancelled()) add({line, run->type(line)});
        return news;
    }
};

ProgramRunner::~ProgramRunner() {
    if (sandbox_) sandbox_->progress.cancel();
}

void ProgramRunner::update(AppState& app, Frame& frame) {
    const Timeline& typed = app.timeline();
    if (!app.in_program() || !app.debugger.may_run || app.debugger.recall(typed)) {
        // Work for a program that was closed is given up, and starts afresh if it comes back.
        if (task_.running()) std::exchange(sandbox_, nullptr)->progress.cancel();
        // The run in the sandbox is no longer the one on show.
        if (app.debugger.recalled_for != 0 && sandbox_ && sandbox_->source == app.debugger.source)
            reached_ = {};
        if (app.debugger.recalled_for != 0) app.debugger.is_busy = false;
        return task_.cancel();
    }
    read_saved_files(app, frame);
    if (!sandbox_ || sandbox_->source != app.debugger.source) {
        if (sandbox_) sandbox_->progress.cancel();
        sandbox_ = std::make_shared<Sandbox>(app.debugger.source);
        start(typed, std::nullopt);
    } else if (typed.last() < reached_.cursor || typed.revision_at(reached_.cursor) != reached_.revision) {
        // The old run's variables must not be shown beside the new one's input.
        app.debugger.trace = {};
        ++app.debugger.revision;
        start(typed, std::nullopt);
    } else if (typed.last() > reached_.cursor && !task_.running()) {
        start(typed, reached_.cursor);
    }
    if (task_.poll(frame)) app.notices.report(task_.take().transform(std::bind_front(take, std::ref(app))));
    app.debugger.is_busy = task_.running() || typed.last() > reached_.cursor;
}

/// Without `from`, the program starts afresh.
void ProgramRunner::start(const Timeline& typed, std::optional<Position> from) {
    task_.start([sandbox = sandbox_, start = from ? std::nullopt : std::optional(start_of(typed)),
                 lines = inputs_of(typed, from.value_or(0), typed.last())](const Progress& progress)
                    -> Expected<News> { return sandbox->play(start, lines, progress); });
    reached_ = {typed.revision(), typed.last()};
}

void ProgramRunner::take(AppState& app, News news) {
    Debugger& debugger = app.debugger;
    const int turns_before = news.trace ? news.trace->turns() - 1 : debugger.trace.turns();
    debugger.error = std::move(news.error);
    if (news.trace || debugger.error) debugger.trace = std::move(news.trace).value_or(program::Trace());
    for (program::Turn& turn : news.turns) debugger.trace.add(std::move(turn));
    ++debugger.revision;

    const program::Trace& trace = debugger.trace;
    const int turn = debugger.turn(app.timeline());
    if (turn < 0) return;
    const program::Output& output = trace.recording().turns.at(turn).output;
    std::optional<program::StepNumber> stop;
    if (debugger.finding.revision == app.timeline().revision()) {
        // A wrong answer is printed while the variables that made it are still there.
        if (!output.is_faulty())
            stop = trace.printer_of(turn, output.text.find_first_not_of(text::white_space));
    } else if (debugger.watch && turns_before > 0) {
        stop = trace.find_change(debugger.watch->bytes, trace.end_of_turn(turns_before - 1) + 1,
                                 program::Towards::Future);
    }
    if (stop) app.seek_step(*stop);
}

/// Looks twice a second, which works on any file system and with any editor's way of saving.
void ProgramRunner::read_saved_files(AppState& app, Frame& frame) {
    constexpr double pause = 0.5;
    Debugger& debugger = app.debugger;
    if (debugger.paths.empty()) return;
    const bool is_due = ImGui::GetTime() >= next_look_;
    if (is_due) next_look_ = ImGui::GetTime() + pause;
    frame.wake_in(next_look_ - ImGui::GetTime());
    if (!is_due) return;

    std::vector<std::filesystem::file_time_type> times;
    std::error_code ignored;
    for (const files::Path& path : debugger.paths) {
        times.push_back(std::filesystem::last_write_time(path, ignored));
        for (const program::SubmittedFile& file : *debugger.source)
            times.push_back(std::filesystem::last_write_time(path / file.name, ignored));
    }
    if (!times_saved_.changed(times)) return;
    // An editor may be half-way through saving, and then the next look finds the whole file.
    Expected<program::Submission> source = read_all(debugger.paths);
    if (!source || source->empty() || *source == *debugger.source) return;
    debugger.source = std::make_shared<const program::Submission>(*std::move(source));
    debugger.line_cursor.reset();
    debugger.watch.reset();
    debugger.finding = {};
}

} // namespace glassbox::gui
