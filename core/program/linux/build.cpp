#include "program/build.hpp"

#include "program/linux/languages.hpp"
#include "program/linux/sandbox.hpp"
#include "program/linux/terminal_run.hpp"
#include "program/linux/tracing.hpp"
#include "support/text.hpp"

namespace glassbox::program {
namespace {

class BuiltProgram final : public Program {
public:
    BuiltProgram(std::unique_ptr<WorkArea> work_area, Recipe recipe, const SourceFiles& all)
        : work_area_(std::move(work_area)), supervisor_(*work_area_, Guest::Program, recipe.tool_folders),
          recipe_(std::move(recipe)), sources_(recipe_.renamed) {
        for (const SourceFile& file : all) {
            if (!file.code.empty()) sources_.push_back(file.path);
            append(recipe_.facts.literals, file.literals);
        }
    }

    std::unique_ptr<Run> start(const Start& start) override {
        Invocation command = recipe_.command;
        command.environment = environment_for(start, *work_area_, recipe_);
        if (start.is_patient) {
            command.limits.opening *= 5;
            command.limits.reply *= 5;
        }
        const auto begin = [&] { return std::make_unique<TerminalRun>(command, supervisor_, sources_); };
        return recipe_.facts.symbols ? start_traced(*recipe_.facts.symbols, *work_area_, begin) : begin();
    }

    [[nodiscard]] const Facts& facts() const override { return recipe_.facts; }
    [[nodiscard]] bool is_spent() const override { return work_area_->is_spent(); }

private:
    std::unique_ptr<WorkArea> work_area_;
    SandboxSupervisor supervisor_;
    Recipe recipe_;
    std::vector<files::Path> sources_;
};

Prepared prepare(const SourceFile& entry, const SourceFiles& all, WorkArea& work_area) {
    switch (*entry.language) {
    case Language::C:
    case Language::Cpp: return prepare_c_family(entry, all, work_area);
    case Language::Python: return prepare_python(entry, work_area);
    case Language::Java: return prepare_java(entry, all, work_area);
    case Language::Executable: return prepare_executable(entry, work_area);
    case Language::Foreign: break;
    }
    return std::unexpected(BuildError{"It is a program for another system. Grade its source."});
}

Expected<void> run_a_trial(Containment containment) {
    const Progress progress;
    const Expected<std::unique_ptr<WorkArea>> work_area = WorkArea::make(containment, progress);
    if (!work_area) return std::unexpected(work_area.error());
    SandboxSupervisor supervisor(**work_area, Guest::Program);
    TerminalRun trial({.words = {"/bin/sh", "-c", ":"}}, supervisor);
    const Output output = trial.opening();
    if (trial.exit_code() == 0) return {};
    return refuse("a trial program " +
                  (output.fault.empty() ? "said " + text::printable(output.text) : output.fault));
}

/// Ubuntu's AppArmor lets bubblewrap make its namespaces, and then denies it their use.
bool is_denied_by_apparmor(std::string_view complaint) {
    return text::mentions(complaint,
                          {"uid map: Permission denied", "RTM_NEWADDR: Operation not permitted"}) ||
           files::read_any("/proc/sys/kernel/apparmor_restrict_unprivileged_userns").value_or("") == "1\n";
}

constexpr std::string_view apparmor_advice =
    "AppArmor denies bubblewrap its user namespaces. Allow them once, "
    "with: echo 'abi <abi/4.0>, profile bwrap "
    "/usr/bin/bwrap flags=(unconfined) { userns, }' | sudo tee "
    "/etc/apparmor.d/bwrap && sudo apparmor_parser -r "
    "/etc/apparmor.d/bwrap";

} // namespace

Expected<void> require_runner(Containment containment) {
    if (!files::is_present("/proc/thread-self/children"))
        return refuse("this system's /proc does not show what a program is doing. On Windows, use WSL 2");
    const bool is_sandboxed = containment == Containment::Sandbox;
    constexpr std::string_view way_out =
        "pass --trust to run the programs with no sandbox, if you trust them";
    if (is_sandboxed && find_on_path("bwrap").empty())
        return refuse(
            text::format("there is no sandbox for students' programs. Install bubblewrap, or {}", way_out));

    return run_a_trial(containment).transform_error([&](const Error& error) {
        if (!is_sandboxed) return error;
        if (is_denied_by_apparmor(error.message)) return Error{std::string(apparmor_advice)};
        return Error{text::format(
            "the sandbox does not work here: {}. Allow bubblewrap to make user namespaces, or {}",
            error.message, way_out)};
    });
}

Built build(const Submission& submission, Containment containment, const Progress& progress,
            Tracing tracing) {
    Expected<std::unique_ptr<WorkArea>> work_area = WorkArea::make(containment, progress);
    if (!work_area) return std::unexpected(BuildError{text::sentence(work_area.error().message)});
    (*work_area)->tracing = tracing;
    const SourceFiles all = read_sources(submission);
    Expected<SourceFile> entry = entry_point(all);
    for (const SourceFile& file : all)
        if (const Expected<void> written = (*work_area)->write("source" / file.path, file.contents); !written)
            entry = std::unexpected(written.error());
    if (!entry) return std::unexpected(BuildError{text::sentence(entry.error().message)});

    Prepared recipe = prepare(*entry, all, **work_area);
    if (!recipe) return std::unexpected(recipe.error());
    recipe->command.folder = starting_folder(*entry);
    return std::make_unique<BuiltProgram>(*std::move(work_area), *std::move(recipe), all);
}

} // namespace glassbox::program
