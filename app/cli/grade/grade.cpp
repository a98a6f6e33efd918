#include "cli/grade/grade.hpp"

#include "cli/command.hpp"
#include "cli/grade/reports.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <ranges>
#include <thread>

namespace glassbox::cli {
namespace {

using marking::Grade;

struct Batch {
    std::span<const std::string> paths;
    marking::Assignment assignment;
    program::Containment containment = program::Containment::Sandbox;
    int threads = 1;
};

Expected<Batch> read_batch(const Arguments& arguments, const Terminal& terminal, const Labs& labs) {
    const Expected<const GameKind*> game = read_game(games_of(labs), arguments, GameFlags::Rules);
    if (!game) return std::unexpected(game.error());
    const marking::Lab& lab = *labs.at(index_of(games_of(labs), **game));
    if (arguments.operands.size() == 1)
        return refuse("PATH is missing: give a program, a source file or a folder");
    if (arguments.operands.size() > 2 && arguments.has("gradescope"))
        return refuse("Gradescope takes one submission a run, so give one PATH. For a class, use --csv");
    if (arguments.has("json") && arguments.has("csv")) return refuse("give --json or --csv, not both");
    for (const marking::Lab* const other : labs)
        for (const Flag& key : other->format)
            if (arguments.has(key.name) && !std::ranges::contains(lab.format, key.name, &Flag::name))
                return refuse(
                    text::format("--{} is for {}, not {}", key.name, other->game->title, lab.game->title));

    Batch batch{.paths = std::span(arguments.operands).subspan(1),
                .containment =
                    arguments.has("trust") ? program::Containment::Trust : program::Containment::Sandbox};
    if (batch.paths.size() == 1 && !files::is_present(batch.paths.front()))
        return refuse("there is no file or folder " + files::display(batch.paths.front()));
    return text::store(batch.threads, read_threads(arguments))
        .and_then([&] {
            return text::store(batch.assignment, read_assignment(lab, as_pairs(arguments), terminal));
        })
        .and_then([&] { return program::require_runner(batch.containment); })
        .transform([&] { return batch; });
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
std::vector<Grade> grade_all(const Batch& batch, const Terminal& terminal) {
    std::vector<Grade> all(batch.paths.size());
    std::vector<Progress> parts(all.size());
    Progress whole;
    const ProgressBar bar(terminal, "Grading " + text::counted(std::ssize(all), "submission"), whole);
    terminal.platform.catch_stop_requests();
    const std::jthread supervisor(
        [&](const std::stop_token& done) { supervise(done, parts, whole, terminal.platform); });
    std::atomic<std::size_t> next = 0;
    run_workers(std::min(batch.threads, static_cast<int>(all.size())), [&] {
        for (std::size_t at = next++; at < all.size() && !terminal.platform.stop_requested(); at = next++) {
            Grade grade = marking::grade(program::build(batch.paths[at], batch.containment, parts[at]),
                                         batch.assignment, parts[at]);
            grade.path = batch.paths[at];
            if (!parts[at].cancelled()) all[at] = std::move(grade);
            parts[at].report(1);
        }
    });
    std::erase_if(all, [](const Grade& grade) { return grade.checks.empty(); });
    return all;
}

void print(Grades all, const Arguments& arguments, const Terminal& terminal) {
    if (arguments.has("json")) return print_json(terminal.out, grades_json(all, arguments.has("trust")));
    if (arguments.has("csv")) return void(terminal.out << grades_csv(all));
    for (const Grade& grade : all.first(all.size() == 1 || arguments.has("verbose") ? all.size() : 0)) {
        print_feedback(grade, terminal.printer(), arguments.has("trust"));
        if (all.size() > 1) terminal.out << '\n';
    }
    if (all.size() > 1) print_class(all, terminal);
}

Exit run_grade(const Labs& labs, const Arguments& arguments, const Terminal& terminal) {
    // Gradescope needs its file whatever happens, so there is one from the start.
    const auto tell_gradescope = [&](const Expected<Grade>& grade) {
        const std::optional<std::string> file = arguments.value("gradescope");
        return file ? files::save(*file, gradescope_results(grade)) : Expected<void>{};
    };
    const Expected<Batch> batch = read_batch(arguments, terminal, labs);
    const Expected<void> told =
        tell_gradescope(std::unexpected(batch ? Error{"the grading did not finish"} : batch.error()));
    if (!batch || !told) return terminal.fail(told ? batch.error() : told.error());
    Exit status = Exit::Done;
    for (const std::string& path : batch->paths)
        if (!files::is_present(path))
            status = terminal.fail({"there is no file or folder " + files::display(path)});

    const std::vector<Grade> all = grade_all(*batch, terminal);
    if (!all.empty()) print(all, arguments, terminal);
    if (all.size() < batch->paths.size())
        return terminal.fail({text::format("stopped with {} of {} graded", all.size(), batch->paths.size())},
                             Exit::Stopped);
    if (const Expected<void> written = tell_gradescope(all.front()); !written)
        return terminal.fail(written.error());
    const bool are_all_ok = std::ranges::count(all, marking::Verdict::Ok, &Grade::verdict) == std::ssize(all);
    return std::max(status, are_all_ok ? Exit::Done : Exit::CheckFailed);
}

} // namespace

Command grade_command(const Labs& labs) {
    std::vector<std::string> examples;
    for (const marking::Lab* const lab : labs)
        examples.push_back(text::format("glassbox grade {0} {0}.cpp", lab->game->name));
    examples.push_back(text::format("glassbox grade {} class/* --assignment lab3.txt --csv > marks.csv",
                                    labs.front()->game->name));
    return {.name = "grade",
            .summary = "Builds, plays and marks students' programs",
            .operand = {Arity::OneOrMore, "GAME PATH",
                        list_names(games_of(labs)) +
                            ", then each submission: a program, a source file or a folder"},
            .options = joined({{{"trust", "", "Run the programs with no sandbox"},
                                {"verbose", "", "The full feedback for each of many submissions"},
                                {"csv", "", "Print a table for a spreadsheet"},
                                {"gradescope", "FILE", "Also write Gradescope's results.json"}},
                               assignment_options(labs),
                               game_options(games_of(labs), GameFlags::Rules),
                               common_options({"threads", "json"})}),
            .examples = std::move(examples),
            .run = std::bind_front(run_grade, labs)};
}

} // namespace glassbox::cli
