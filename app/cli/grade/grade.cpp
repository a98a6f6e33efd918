#include "cli/grade/grade.hpp"

#include "cli/command.hpp"
#include "cli/grade/reports.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "marking/gradebook.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <ranges>
#include <thread>

namespace glassbox::cli {
namespace {

using marking::Marked;

struct Batch {
    marking::Download download;
    std::optional<marking::Gradebook> gradebook;
    std::size_t column = 0;
    marking::Assignment assignment;
    program::Containment containment = program::Containment::Sandbox;
    int threads = 1;
};

Expected<void> read_gradebook(Batch& batch, const Arguments& arguments, const Terminal& terminal) {
    const std::optional<std::string> file = arguments.value("gradebook");
    if (!file) return {};
    return terminal.read(*file, marking::max_gradebook_bytes)
        .and_then(marking::Gradebook::parse)
        .and_then([&](marking::Gradebook book) {
            return text::store(batch.column, batch.gradebook.emplace(std::move(book))
                                                 .find_column(arguments.value("column").value_or(""),
                                                              batch.assignment.lab->game->name))
                .transform_error([](const Error& error) {
                    return Error{error.message + ". Give --column with a part of one"};
                });
        })
        .transform_error([&](const Error& cause) {
            return Error{"with the gradebook " + files::display(*file) + ": " + cause.message};
        });
}

Expected<Batch> read_batch(const Arguments& arguments, const Terminal& terminal, const Labs& labs) {
    const Expected<const GameKind*> game = read_game(games_of(labs), arguments, GameFlags::Rules);
    if (!game) return std::unexpected(game.error());
    const marking::Lab& lab = *labs.at(index_of(games_of(labs), **game));
    if (arguments.operands.size() == 1)
        return refuse("PATH is missing: give a program, a source file, a folder or a zip");
    if (std::ranges::count_if(std::array{"json", "csv", "gradebook"},
                              [&](const char* name) { return arguments.has(name); }) > 1)
        return refuse("give only one of --json, --csv and --gradebook");
    for (const marking::Lab* const other : labs)
        for (const Flag& key : other->format)
            if (arguments.has(key.name) && !std::ranges::contains(lab.format, key.name, &Flag::name))
                return refuse(
                    text::format("--{} is for {}, not {}", key.name, other->game->title, lab.game->title));

    const std::span paths = std::span(arguments.operands).subspan(1);
    if (paths.size() == 1 && !files::is_present(paths.front()))
        return refuse("there is no file or folder " + files::display(paths.front()));
    Batch batch{.download = marking::list_hand_ins(paths),
                .containment =
                    arguments.has("trust") ? program::Containment::Trust : program::Containment::Sandbox};
    if (batch.download.hand_ins.empty()) return refuse("no student has a file there");
    if (batch.download.hand_ins.size() > 1 && arguments.has("gradescope"))
        return refuse("Gradescope takes one submission a run, so give one PATH. For a class, use --csv");
    return text::store(batch.threads, read_threads(arguments))
        .and_then([&] {
            return text::store(batch.assignment, read_assignment(lab, as_pairs(arguments), terminal));
        })
        .and_then([&] { return read_gradebook(batch, arguments, terminal); })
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
std::vector<Marked> grade_all(const Batch& batch, const Labs& labs, const Terminal& terminal) {
    std::vector<Marked> all(batch.download.hand_ins.size());
    std::vector<Progress> parts(all.size());
    Progress whole;
    const ProgressBar bar(terminal, "Grading " + text::counted(std::ssize(all), "submission"), whole);
    terminal.platform.catch_stop_requests();
    const std::jthread supervisor(
        [&](const std::stop_token& done) { supervise(done, parts, whole, terminal.platform); });
    std::atomic<std::size_t> next = 0;
    run_workers(std::min(batch.threads, static_cast<int>(all.size())), [&] {
        for (std::size_t at = next++; at < all.size() && !terminal.platform.stop_requested(); at = next++) {
            Marked grade =
                marking::mark(batch.download.hand_ins[at], *batch.assignment.lab, labs,
                              [&](const Expected<program::Submission>& source) {
                                  if (!source)
                                      return marking::not_graded(*batch.assignment.lab, source.error());
                                  return marking::grade(program::build(*source, batch.containment, parts[at]),
                                                        batch.assignment, parts[at]);
                              });
            if (!parts[at].cancelled()) all[at] = std::move(grade);
            parts[at].report(1);
        }
    });
    std::erase_if(all, [](const Marked& grade) { return grade.checks.empty(); });
    return all;
}

void print(std::span<Marked> all, const Batch& batch, const Arguments& arguments, const Terminal& terminal) {
    for (const std::string& stray : batch.download.strays)
        terminal.warn(files::display(stray) + " is no student's, and was left out");
    const std::vector<std::string> identical = marking::note_identical(all);
    if (batch.gradebook) {
        // The sheet may be going to a file, so what the teacher must read goes to standard error.
        batch.gradebook->note_lateness(all);
        const auto [sheet, notes] = batch.gradebook->fill(batch.column, all);
        terminal.out << sheet << std::flush;
        print_class(all, identical, {terminal.err, false});
        terminal.err << '\n' << text::joined(notes, "\n") << '\n';
        return;
    }
    if (arguments.has("json")) return print_json(terminal.out, grades_json(all, arguments.has("trust")));
    if (arguments.has("csv")) return void(terminal.out << grades_csv(all));
    for (const Marked& grade : all.first(all.size() == 1 || arguments.has("verbose") ? all.size() : 0)) {
        print_feedback(grade, terminal.printer(), arguments.has("trust"));
        if (all.size() > 1) terminal.out << '\n';
    }
    if (all.size() > 1) print_class(all, identical, terminal.printer());
}

Exit run_grade(const Labs& labs, const Arguments& arguments, const Terminal& terminal) {
    // Gradescope needs its file whatever happens, so there is one from the start.
    const auto tell_gradescope = [&](const Expected<Marked>& grade) {
        const std::optional<std::string> file = arguments.value("gradescope");
        return file ? files::save(*file, gradescope_results(grade)) : Expected<void>{};
    };
    const Expected<Batch> batch = read_batch(arguments, terminal, labs);
    const Expected<void> told =
        tell_gradescope(std::unexpected(batch ? Error{"the grading did not finish"} : batch.error()));
    if (!batch || !told) return terminal.fail(told ? batch.error() : told.error());
    Exit status = Exit::Done;
    for (const std::string& path : arguments.operands | std::views::drop(1))
        if (!files::is_present(path))
            status = terminal.fail({"there is no file or folder " + files::display(path)});

    std::vector<Marked> all = grade_all(*batch, labs, terminal);
    const std::size_t count = batch->download.hand_ins.size();
    // Half a gradebook would say that the rest had handed nothing in.
    if (!all.empty() && (all.size() == count || !batch->gradebook)) print(all, *batch, arguments, terminal);
    if (all.size() < count)
        return terminal.fail({text::format("stopped with {} of {} graded", all.size(), count)},
                             Exit::Stopped);
    if (const std::optional<std::string> file = arguments.value("feedback"))
        if (const Expected<void> saved = files::save(*file, marking::feedback_zip(all)); !saved)
            return terminal.fail(saved.error());
    if (const Expected<void> written = tell_gradescope(all.front()); !written)
        return terminal.fail(written.error());
    const bool are_all_ok =
        std::ranges::count(all, marking::Verdict::Ok, &Marked::verdict) == std::ssize(all);
    return std::max(status, are_all_ok ? Exit::Done : Exit::CheckFailed);
}

} // namespace

Command grade_command(const Labs& labs) {
    std::vector<std::string> examples;
    for (const marking::Lab* const lab : labs)
        examples.push_back(text::format("glassbox grade {0} {0}.cpp", lab->game->name));
    examples.push_back(text::format(
        "glassbox grade {} download.zip --gradebook grades.csv --output marks.csv --feedback feedback.zip",
        labs.front()->game->name));
    return {
        .name = "grade",
        .summary = "Builds, plays and marks students' programs",
        .operand = {Arity::OneOrMore, "GAME PATH",
                    list_names(games_of(labs)) + ", then each submission: a program, a source file, a "
                                                 "folder, a zip or a course's whole download"},
        .options = joined(
            {{{"trust", "", "Run the programs with no sandbox"},
              {"verbose", "", "The full feedback for each of many submissions"},
              {"csv", "", "Print a table for a spreadsheet"},
              {"gradebook", "FILE", "Print Moodle's worksheet or Canvas's export, with the marks filled in"},
              {"column", "TEXT", "A part of the heading of Canvas's column for this assignment"},
              {"feedback", "FILE", "Also write a zip of the students' reports, for the course site"},
              {"gradescope", "FILE", "Also write Gradescope's results.json"}},
             assignment_options(labs),
             game_options(games_of(labs), GameFlags::Rules),
             common_options({"threads", "json"})}),
        .examples = std::move(examples),
        .run = std::bind_front(run_grade, labs)};
}

} // namespace glassbox::cli
