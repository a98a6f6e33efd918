// The engines and the solver as the page has them, for scripts to call.
#include "cli/json.hpp"
#include "games.hpp"
#include "hosts/web/sliced_job.hpp"
#include "mastermind/solver/solver.hpp"
#include "records/record.hpp"

#include <emscripten/bind.h>

namespace {

using namespace glassbox;

std::string replay_json(const std::string& written) {
    const std::expected<Record, RecordError> record = read_record(written, AllGames::kinds());
    return record ? cli::state_json(*record->timeline).dump() : record.error().cause.message;
}

/// Minimax against every secret, in slices. `finish` gets the total of guesses.
void solve_in_slices(int pegs, int colours, const emscripten::val& ask_for_slice,
                     const emscripten::val& finish) {
    static std::unique_ptr<platform::Job> job;
    job = web::start_in_slices(
        [=] {
            Progress progress(web::pause_if_due);
            const Expected<mastermind::Solution> solution = mastermind::solve(
                {.pegs = pegs, .colours = colours}, {}, mastermind::Strategy::Minimax, progress);
            finish(static_cast<int>(solution.value().tree.total));
        },
        [=] { ask_for_slice(); });
}

std::string instruction_set() {
    return std::string(to_string(mastermind::InstructionSet::Best));
}

} // namespace

EMSCRIPTEN_BINDINGS(engines) {
    emscripten::function("replayJson", replay_json);
    emscripten::function("solveInSlices", solve_in_slices);
    emscripten::function("instructionSet", instruction_set);
}
