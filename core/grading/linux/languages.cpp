// What the languages share, and the two that need no compiler.
#include "grading/linux/languages.hpp"

#include "grading/linux/faults.hpp"
#include "grading/linux/sandbox.hpp"
#include "grading/linux/terminal_run.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <ranges>

namespace glassbox::grading {
namespace {

using namespace std::chrono_literals;

std::string first_errors(std::string_view messages) {
    constexpr std::size_t most_shown = 3;
    std::vector<std::string_view> errors;
    for (std::string_view line : text::split(messages, "\n")) {
        // The linker's lines open with the names of temporary files.
        const std::size_t unlinked =
            std::min(line.find("undefined reference"), line.find("multiple definition"));
        if (unlinked != std::string_view::npos)
            errors.push_back(line.substr(unlinked, line.find(';', unlinked) - unlinked));
        else if (text::mentions(line, {"error: ", "cannot find "}) && !line.contains("ld returned"))
            errors.push_back(line.substr(line.starts_with("./") ? 2 : 0));
    }
    if (errors.empty()) errors = text::split(messages, "\n");
    std::string shown;
    for (const std::string_view error : errors | std::views::take(most_shown))
        shown += (shown.empty() ? "" : "; ") + text::printable(error);
    return shown;
}

constexpr std::string_view python_syntax_check = R"(
import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("%s:%s: error: %s" % (sys.argv[1], getattr(error, "lineno", 1), getattr(error, "msg", error)))
)";

} // namespace

std::expected<void, Setback> compile(Words words, Workspace& workspace) {
    Warden warden(workspace, Guest::Compiler);
    TerminalRun run({.words = std::move(words),
                     .environment = {"LC_ALL=C.UTF-8", "TERM=dumb"},
                     .limits = {.opening = 30s, .memory = 1024 * files::mebibyte}},
                    warden);
    const Output output = run.opening();
    if (run.has_succeeded()) return {};
    if (output.fault.starts_with(not_started))
        return std::unexpected(Setback{Outcome::Unknown, text::sentence("the compiler " + output.fault)});
    const std::string cause = output.is_waiting() ? "the compiler waited for input"
                              : output.is_faulty() && output.status != Status::Flooded
                                  ? "the compiler " + output.fault
                                  : first_errors(workspace.without_paths(output.text));
    return std::unexpected(Setback{Outcome::Fail, text::sentence("it does not build: " + cause)});
}

std::unexpected<Setback> lacks(std::string_view tool, std::string_view package) {
    return std::unexpected(
        Setback{Outcome::Unknown,
                text::format("This machine has no {} in /usr. Install the package {}.", tool, package)});
}

Prepared prepare_python(const SourceFile& entry, Workspace& workspace) {
    const std::optional<files::Path> python = find_tool("python3", workspace);
    if (!python) return lacks("Python 3", "python3");
    return compile({*python, "-I", "-c", std::string(python_syntax_check), entry.path}, workspace)
        .transform([&] {
            return Recipe{.command = {.words = {*python, workspace.inside("work") / entry.path},
                                      .limits = {.opening = 3s, .reply = 1s}},
                          .detail = text::format("Python 3 accepts {}.", files::display(entry.path)),
                          .start_cost = 4};
        });
}

Prepared prepare_executable(const SourceFile& entry, Workspace& workspace) {
    const Command command = {.words = {workspace.inside("work") / entry.path}};
    // Only a trial shows whether its processor, libraries and interpreter are this machine's.
    Warden warden(workspace, Guest::Program);
    const Output trial = TerminalRun(command, warden).opening();
    if (trial.fault.starts_with(not_started))
        return std::unexpected(Setback{Outcome::Unknown, text::sentence("the program " + trial.fault)});
    return Recipe{.command = command, .detail = "It is a program already, and is run as it is."};
}

} // namespace glassbox::grading
