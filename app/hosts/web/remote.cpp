#include "hosts/web/remote.hpp"

#include "hosts/web/requests.hpp"
#include "hosts/web/sliced_job.hpp"

#include <emscripten/val.h>

#include <deque>

namespace glassbox {
namespace {

using namespace program;
using emscripten::val;
using web::Request;

/// Sleeps until the worker has answered, and unpacks its reply.
Expected<void> ask(const std::string& request, const Progress& progress, auto&... reply) {
    const val call = val::module_property("compiler")
                         .call<val>("ask", emscripten::typed_memory_view(request.size(), request.data()));
    while (call["reply"].isUndefined()) {
        if (progress.cancelled()) {
            call.call<void>("cancel");
            return refuse("it was cancelled");
        }
        web::sleep();
    }
    const std::string bytes = call["reply"].as<std::string>();
    if (call["reply"].isString()) return refuse(bytes);
    unpack(bytes, reply...);
    return {};
}

class RemoteRun final : public Run {
public:
    RemoteRun(SavedRun run, const Progress& progress) : run_(std::move(run)), progress_(progress) {}

    Output opening() override { return next_turn(); }
    void expect(std::span<const std::string> lines) override {
        run_.inputs.insert(run_.inputs.end(), lines.begin(), lines.end());
    }

    Output type(std::string_view line) override {
        if (run_.inputs.size() < turns_taken_) run_.inputs.emplace_back(line);
        return next_turn();
    }

    /// Only grading ends the input, and that is done in the worker.
    Output end_input() override {
        return {.status = Status::Interrupted, .fault = "cannot be told that its input has ended"};
    }

private:
    Output next_turn() {
        const Expected<void> asked = turns_.empty()
                                         ? ask(pack(Request::Play, run_, turns_taken_), progress_, turns_)
                                         : Expected<void>();
        if (turns_.empty())
            return {.status = Status::Interrupted,
                    .fault = "could not be run: " +
                             (asked ? "it did not do the same again" : asked.error().message)};
        ++turns_taken_;
        Output output = std::move(turns_.front().output);
        turns_.pop_front();
        return output;
    }

    SavedRun run_;
    const Progress& progress_;
    std::size_t turns_taken_ = 0;
    std::deque<Turn> turns_; ///< Those of the lines that were expected.
};

class RemoteProgram final : public Program {
public:
    RemoteProgram(Submission files, Facts facts, const Progress& progress)
        : files_(std::move(files)), facts_(std::move(facts)), progress_(progress) {}

    std::unique_ptr<Run> start(const Start& start) override {
        return std::make_unique<RemoteRun>(SavedRun{files_, start}, progress_);
    }
    [[nodiscard]] const Facts& facts() const override { return facts_; }
    [[nodiscard]] bool is_spent() const override { return progress_.cancelled(); }

private:
    Submission files_;
    Facts facts_;
    const Progress& progress_;
};

} // namespace

Expected<void> program::require_runner(Containment /*containment*/) {
    return {};
}

Built program::build(const Submission& submission, Containment /*containment*/, const Progress& progress,
                     Tracing /*tracing*/) {
    std::optional<BuildError> error;
    Facts facts;
    if (const Expected<void> asked = ask(pack(Request::Build, submission), progress, error, facts.symbols);
        !asked)
        error = {text::sentence(asked.error().message)};
    if (error) return std::unexpected(*error);
    return std::make_unique<RemoteProgram>(submission, std::move(facts), progress);
}

Expected<marking::GradedProgram> web::grade_in_worker(const marking::GradingRequest& request,
                                                      Progress& progress) {
    std::optional<std::string> error;
    marking::GradedProgram graded;
    return ask(pack(Request::Grade, request), progress, error, graded)
        .and_then([&]() -> Expected<marking::GradedProgram> {
            if (error) return refuse(*error);
            return std::move(graded);
        });
}

} // namespace glassbox
