// The engines, the solver and the worker as the page has them, for scripts to call.
#include "cli/json.hpp"
#include "games.hpp"
#include "hosts/web/remote.hpp"
#include "hosts/web/sliced_job.hpp"
#include "mastermind/solver/solver.hpp"
#include "program/variables.hpp"
#include "records/record.hpp"

#include <emscripten/bind.h>

namespace {

using namespace glassbox;
using emscripten::val;

std::string replay_json(const std::string& written) {
    const std::expected<Record, RecordError> record = read_record(written, AllGames::kinds());
    return record ? cli::state_json(*record->timeline).dump() : record.error().cause.message;
}

/// `finish` gets the work's result as JSON.
void in_slices(const val& finish, const std::function<Json(Progress&)>& work) {
    static std::unique_ptr<platform::Job> job;
    job = web::start_in_slices(
        [=] {
            Progress progress(web::pause_if_due);
            finish(work(progress).dump());
        },
        [] { val::module_property("askForSlice")(); });
}

/// The total of guesses that minimax takes against every secret.
void solve(int pegs, int colours, const val& finish) {
    in_slices(finish, [=](Progress& progress) {
        return mastermind::solve({.pegs = pegs, .colours = colours}, {}, mastermind::Strategy::Minimax,
                                 progress)
            .value()
            .tree.total;
    });
}

/// Takes pairs of a name and its bytes.
program::Submission submission_of(const val& files) {
    program::Submission all;
    for (const val& file : files) all.push_back({file[0].as<std::string>(), file[1].as<std::string>()});
    return all;
}

void grade(const val& files, std::size_t lab, const val& finish) {
    in_slices(finish, [source = submission_of(files), lab](Progress& progress) -> Json {
        const Expected<marking::GradedProgram> graded = web::grade_in_worker({source, "", lab}, progress);
        if (!graded) return {{"error", graded.error().message}};
        Json checks;
        for (const marking::Check& check : graded->grade.checks)
            checks[check.name] = {to_string(check.outcome), check.detail};
        return {{"verdict", to_string(graded->grade.verdict())}, {"checks", checks}};
    });
}

/// Types the lines one by one, as a person would, with the seed 42.
void trace(const val& files, const val& lines, const val& finish) {
    in_slices(finish,
              [source = submission_of(files),
               inputs = emscripten::vecFromJSArray<std::string>(lines)](Progress& progress) -> Json {
                  const program::Built built =
                      program::build(source, program::Containment::Sandbox, progress);
                  if (!built) return {{"error", built.error().message}};
                  const program::Start start{.seed = 42, .fill = program::telltale_fill};
                  const program::Session session(**built, start, inputs);
                  program::Trace trace((*built)->facts().symbols, start);
                  Json turns;
                  for (const program::Turn& turn : session.recording().turns) {
                      trace.add(turn);
                      const program::StepNumber end = trace.end_of_turn(trace.turns() - 1);
                      turns.push_back(
                          {{"output", turn.output.text},
                           {"fault", turn.output.fault},
                           {"is_faulty", turn.output.is_faulty()},
                           {"line", trace.place_at(end).line},
                           {"variables", program::variables_json(program::frames_at(trace, end, end))}});
                  }
                  Json lines_run = Json::array();
                  for (program::StepNumber step = 0; step <= std::min(trace.end_of_turn(0), 100); ++step)
                      lines_run.push_back(trace.place_at(step).line);
                  return {{"turns", turns}, {"lines", lines_run}};
              });
}

std::string instruction_set() {
    return std::string(to_string(mastermind::InstructionSet::Best));
}

} // namespace

EMSCRIPTEN_BINDINGS(engines) {
    emscripten::function("replayJson", replay_json);
    emscripten::function("solve", solve);
    emscripten::function("grade", grade);
    emscripten::function("trace", trace);
    emscripten::function("instructionSet", instruction_set);
}
