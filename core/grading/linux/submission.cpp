#include "grading/submission.hpp"

#include "grading/linux/languages.hpp"
#include "grading/linux/sandbox.hpp"
#include "grading/linux/terminal_run.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::grading {
namespace {

/// A leak or a mismatched `delete` breaks no assignment.
constexpr std::string_view address_sanitizer_options =
    "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0:handle_abort=1:color=never:"
    "alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_stack_use_after_return=0:"
    "quarantine_size_mb=16:max_allocation_size_mb=512";

class BuiltProgram final : public Program {
public:
    BuiltProgram(std::unique_ptr<Workspace> workspace, Recipe recipe, const SourceFiles& all)
        : workspace_(std::move(workspace)), warden_(*workspace_, Guest::Program), recipe_(std::move(recipe)) {
        for (const SourceFile& file : all)
            if (!file.code.empty()) sources_.push_back(file.path);
        sources_.insert(sources_.end(), recipe_.renamed.begin(), recipe_.renamed.end());
    }

    std::unique_ptr<Run> start(const Luck& luck) override {
        Command command = recipe_.command;
        append(command.environment, environment_for(luck));
        return std::make_unique<TerminalRun>(command, warden_, sources_);
    }

    [[nodiscard]] int start_cost() const override { return recipe_.start_cost; }
    [[nodiscard]] bool has_sanitizers() const override { return recipe_.has_sanitizers; }
    [[nodiscard]] bool is_spent() const override { return workspace_->is_spent(); }

private:
    [[nodiscard]] Words environment_for(const Luck& luck) const {
        std::string settings = text::format("GLASSBOX_LUCK={} {}", luck.seed, std::max(luck.choices, 1));
        for (const int draw : luck.draws) settings += text::format(" {}", draw);
        if (!recipe_.preloads_luck) return {settings};
        // A program that was handed in ready-made may have sanitizers too, or be a script for Python.
        const std::string tools = workspace_->inside("tools");
        return {settings,
                "LD_PRELOAD=" + tools + "/luck.so",
                "GLASSBOX_LINES_TYPED=" + tools + "/lines-typed",
                std::string(address_sanitizer_options),
                "UBSAN_OPTIONS=print_stacktrace=1:color=never",
                "PYTHONPATH=" + tools,
                "PYTHONDONTWRITEBYTECODE=1",
                text::format("PYTHONHASHSEED={}", luck.seed)};
    }

    std::unique_ptr<Workspace> workspace_;
    Warden warden_;
    Recipe recipe_;
    std::vector<files::Path> sources_;
};

Prepared prepare(const SourceFile& entry, const SourceFiles& all, Workspace& workspace) {
    switch (*entry.language) {
    case Language::C:
    case Language::Cpp: return prepare_c_family(entry, all, workspace);
    case Language::Python: return prepare_python(entry, workspace);
    case Language::Java: return prepare_java(entry, all, workspace);
    case Language::Executable: return prepare_executable(entry, workspace);
    case Language::Foreign: break;
    }
    return std::unexpected(
        Setback{Outcome::Unknown, "It is a program for another system. Grade its source."});
}

/// Where its author would have run it: beside the entry point, or above the folder `src`.
files::Path starting_folder(const SourceFile& entry) {
    files::Path folder;
    for (const files::Path& name : entry.path.parent_path()) {
        if (name == "src") break;
        folder /= name;
    }
    return folder;
}

Check builds(Outcome outcome, std::string detail) {
    return {.name = "builds", .outcome = outcome, .detail = std::move(detail), .is_main = true};
}

Expected<void> run_a_trial(Containment containment) {
    const Progress progress;
    const Expected<std::unique_ptr<Workspace>> workspace = Workspace::make(containment, progress);
    if (!workspace) return std::unexpected(workspace.error());
    Warden warden(**workspace, Guest::Program);
    TerminalRun trial({.words = {"/bin/sh", "-c", ":"}}, warden);
    const Output output = trial.opening();
    if (trial.has_succeeded()) return {};
    return refuse("a trial program " +
                  (output.is_faulty() ? output.fault : "said " + text::printable(output.text)));
}

} // namespace

Expected<void> require_grading(Containment containment) {
    if (!files::is_present("/proc/thread-self/children"))
        return refuse("this system's /proc does not show what a program is doing. On Windows, use WSL 2");
    const bool is_sandboxed = containment == Containment::Sandbox;
    constexpr std::string_view way_out =
        "pass --trust to run the programs with no sandbox, if you trust them";
    if (is_sandboxed && !find_bubblewrap())
        return refuse(
            text::format("there is no sandbox for students' programs. Install bubblewrap, or {}", way_out));

    return run_a_trial(containment).transform_error([&](const Error& error) {
        if (!is_sandboxed) return error;
        return Error{text::format(
            "the sandbox does not work here: {}. Allow bubblewrap to make user namespaces, or {}",
            error.message, way_out)};
    });
}

bool is_submission(const files::Path& path) {
    constexpr std::size_t telling_bytes = 64;
    std::error_code error;
    return std::filesystem::is_directory(path, error) ||
           language_of(path, files::read_part(path, 0, telling_bytes).value_or("")).has_value();
}

Built build(const files::Path& submission, Containment containment, const Progress& progress) {
    const auto without_program = [&](Outcome outcome, std::string detail) {
        if (progress.cancelled()) return Built{builds(Outcome::Unknown, "The grading was cancelled.")};
        return Built{builds(outcome, std::move(detail))};
    };
    Expected<std::unique_ptr<Workspace>> workspace = Workspace::make(containment, progress);
    if (!workspace) return without_program(Outcome::Unknown, text::sentence(workspace.error().message));
    const Expected<SourceFiles> all = copy_submission(submission, **workspace);
    const Expected<SourceFile> entry = all.and_then(entry_point);
    if (!entry) return without_program(Outcome::Fail, text::sentence(entry.error().message));

    Prepared recipe = prepare(*entry, *all, **workspace);
    if (!recipe) return without_program(recipe.error().outcome, recipe.error().detail);
    recipe->command.folder = starting_folder(*entry);
    return {.check = builds(Outcome::Pass, recipe->detail),
            .program = std::make_unique<BuiltProgram>(*std::move(workspace), *recipe, *all)};
}

} // namespace glassbox::grading
