// The page's worker, which builds, runs and grades students' programs. hosts/web/worker/worker.js calls it.
#include "hosts/web/requests.hpp"
#include "labs.hpp"
#include "program/web/build.hpp"
#include "program/web/compile.hpp"
#include "support/web/fiber.hpp"

#include <emscripten.h>
#include <emscripten/bind.h>

namespace {

using namespace glassbox;
using namespace program;

std::string answer(std::string_view request, Progress& progress) {
    web::Request kind{};
    unpack_from(request, kind);
    if (kind == web::Request::Build) {
        Submission files;
        unpack(request, files);
        const Built built = build(files, Containment::Sandbox, progress, Tracing::WherePossible);
        return built ? pack(false, (*built)->facts().symbols) : pack(std::optional(built.error()));
    }
    if (kind == web::Request::Play) {
        SavedRun run;
        std::size_t first = 0;
        unpack(request, run, first);
        return pack(replay(run, first, progress));
    }
    marking::GradingRequest grading;
    unpack(request, grading);
    const Expected<marking::GradedProgram> graded = marking::grade_source(grading, all_labs(), progress);
    return graded ? pack(false, *graded) : pack(std::optional(graded.error().message));
}

struct Job {
    explicit Job(std::string bytes)
        : request(std::move(bytes)), fiber([this] { reply = answer(request, progress); }) {}

    std::string request;
    Progress progress;
    std::string reply;
    Fiber fiber;
};

} // namespace

/// The address is the job's own. A bound function could not resume a fiber.
extern "C" EMSCRIPTEN_KEEPALIVE void resume(Job* job) {
    job->fiber.resume();
}

EMSCRIPTEN_BINDINGS(worker) {
    emscripten::class_<Job>("Job")
        .constructor<std::string>()
        .function(
            "address", +[](Job& job) { return reinterpret_cast<std::uintptr_t>(&job); })
        .function(
            "cancel", +[](Job& job) { job.progress.cancel(); })
        .function("reply", +[](Job& job) { return view_of(job.reply.data(), job.reply.size()); });
}
