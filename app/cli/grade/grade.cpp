#include "cli/grade/grade.hpp"

#include "cli/grade/reports.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/progress_bar.hpp"
#include "grading/questions.hpp"
#include "grading/submission.hpp"
#include "support/text/quote.hpp"
#include "support/workers.hpp"

#include <algorithm>
#include <ranges>
#include <sstream>
#include <thread>

namespace glassbox::cli {
namespace {

struct Task {
    std::span<const std::string> paths;
    Grader grader;
    grading::Containment containment = grading::Containment::Sandbox;
    int threads = 1;
};

std::string games_of(std::span<const Assignment> assignments) {
    std::vector<std::string_view> games(assignments.size());
    std::ranges::transform(assignments, games.begin(), &Assignment::game);
    return text::list_of(games, "or");
}

Expected<Task> read_task(const Arguments& arguments, std::span<const Assignment> assignments) {
    const std::string& game = arguments.operands.front();
    const auto chosen = std::ranges::find(assignments, game, &Assignment::game);
    if (chosen == assignments.end())
        return refuse(text::format("unknown game {}: give {}, and then the paths", text::quote(game),
                                   games_of(assignments)));
    if (arguments.operands.size() == 1)
        return refuse("PATH is missing: give a program, a source file or a folder");
    if (arguments.has("json") && arguments.has("csv")) return refuse("give --json or --csv, not both");
    for (const Assignment& other : assignments)
        for (const Option& option : other.options)
            if (other.game != game && arguments.has(option.name))
                return refuse(text::format("--{} is for {} only", option.name, other.game));

    Task task{.paths = std::span(arguments.operands).subspan(1),
              .containment =
                  arguments.has("trust") ? grading::Containment::Trust : grading::Containment::Sandbox};
    return text::store(task.threads, read_threads(arguments))
        .and_then([&] {
            return text::store(
                task.grader,
                chosen->make_grader(arguments, grading::answers_in(arguments.value("answers").value_or(""))));
        })
        .and_then([&] { return grading::require_grading(task.containment); })
        .transform([&] { return task; });
}

Graded grade_one(const std::string& path, const Task& task, Progress& progress) {
    const grading::Built built = grading::build(path, task.containment, progress);
    Graded graded = task.grader(built.program.get(), progress);
    graded.path = path;
    graded.checks.insert(graded.checks.begin(), built.check);
    return graded;
}

/// Adds up the parts' progress, and passes a request to stop on to them.
void supervise(const std::stop_token& done, std::span<Progress> parts, Progress& whole,
               const platform::Platform& platform) {
    constexpr std::chrono::milliseconds interval{20};
    for (; !done.stop_requested(); std::this_thread::sleep_for(interval)) {
        double sum = 0;
        for (Progress& part : parts) {
            sum += std::min(part.fraction(), 1.0);
            if (platform.stop_requested()) part.cancel();
        }
        whole.report(sum / static_cast<double>(parts.size()));
    }
}

/// In the order of the paths. After a request to stop, it has only those that were finished.
std::vector<Graded> grade_all(const Task& task, const Terminal& terminal) {
    std::vector<Graded> all(task.paths.size());
    std::vector<Progress> parts(all.size());
    Progress whole;
    const ProgressBar bar(terminal, "Grading " + text::counted(std::ssize(all), "submission"), whole);
    terminal.platform.catch_stop_requests();
    const std::jthread supervisor(
        [&](const std::stop_token& done) { supervise(done, parts, whole, terminal.platform); });
    std::atomic<std::size_t> next = 0;
    run_workers(std::min(task.threads, static_cast<int>(all.size())), [&] {
        for (std::size_t at = next++; at < all.size() && !terminal.platform.stop_requested(); at = next++) {
            Graded graded = grade_one(task.paths[at], task, parts[at]);
            if (!parts[at].cancelled()) all[at] = std::move(graded);
            parts[at].report(1);
        }
    });
    std::erase_if(all, [](const Graded& graded) { return graded.checks.empty(); });
    return all;
}

void print(std::span<const Graded> all, const Arguments& arguments, const Terminal& terminal) {
    if (arguments.has("json")) return print_json(terminal.out, grades_json(all));
    if (arguments.has("csv")) {
        terminal.out << grades_csv(all);
    } else if (all.size() == 1) {
        print_feedback(all.front(), terminal);
    } else {
        for (const Graded& graded : all.first(arguments.has("verbose") ? all.size() : 0)) {
            print_feedback(graded, terminal);
            terminal.out << '\n';
        }
        print_class(all, terminal);
    }
}

Exit run(const Arguments& arguments, const Terminal& terminal, std::span<const Assignment> assignments) {
    const Expected<Task> task = read_task(arguments, assignments);
    if (!task) return terminal.fail(task.error());
    Exit status = Exit::Done;
    for (const std::string& path : task->paths)
        if (!files::is_present(path))
            status = terminal.fail({text::format("there is no file or folder {}", files::display(path))});
    if (status == Exit::BadInput && task->paths.size() == 1) return status;

    const std::vector<Graded> all = grade_all(*task, terminal);
    if (!all.empty()) print(all, arguments, terminal);
    if (all.size() < task->paths.size())
        return terminal.fail({text::format("stopped with {} of {} graded", all.size(), task->paths.size())},
                             Exit::Stopped);

    if (const std::optional<std::string> file = arguments.value("gradescope")) {
        std::ostringstream json;
        print_json(json, gradescope_json(all));
        if (const Expected<void> written = files::write_atomically(*file, json.str()); !written)
            return terminal.fail(written.error());
    }
    const bool are_all_ok = std::ranges::all_of(
        all, [](const Graded& graded) { return graded.verdict() == grading::Verdict::Ok; });
    return std::max(status, are_all_ok ? Exit::Done : Exit::CheckFailed);
}

} // namespace

Command grade_command(std::vector<Assignment> assignments) {
    Options options{{"trust", "", "Run the programs with no sandbox"},
                    {"verbose", "", "The full feedback for each of many submissions"},
                    {"csv", "", "Print a table for a spreadsheet"},
                    {"gradescope", "FILE", "Also write Gradescope's results.json"},
                    {"answers", "LIST", "What to answer to a program's set-up questions, as in 1,4,y"}};
    std::vector<std::string> examples;
    for (const Assignment& assignment : assignments) {
        options = joined({options, assignment.options});
        examples.push_back(text::format("glassbox grade {0} {0}.cpp", assignment.game));
    }
    examples.push_back(
        text::format("glassbox grade {} class/* --csv > grades.csv", assignments.front().game));
    return {
        .name = "grade",
        .summary = "Builds, plays and judges students' programs",
        .operand = {Arity::OneOrMore, "GAME PATH",
                    games_of(assignments) + ", then each submission: a program, a source file or a folder"},
        .options = joined({options, common_options({"threads", "json"})}),
        .examples = std::move(examples),
        .run = [assignments = std::move(assignments)](const Arguments& arguments, const Terminal& terminal) {
            return run(arguments, terminal, assignments);
        }};
}

} // namespace glassbox::cli
