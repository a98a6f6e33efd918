#include "program/linux/faults.hpp"

#include "support/text.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <optional>
#include <ranges>

namespace glassbox::program {
namespace {

using SourcePaths = std::span<const files::Path>;
constexpr std::size_t nowhere = std::string_view::npos;

constexpr std::string_view address_mark = "ERROR: AddressSanitizer: ";
constexpr std::string_view undefined_mark = ": runtime error: ";

struct CrashReport {
    std::size_t start = 0; ///< In the text.
    std::string fault;
    bool is_undefined = false;

    /// Goes by the names that Python, Java, C++ and AddressSanitizer give such a fault.
    [[nodiscard]] bool is_out_of_memory() const {
        return text::mentions(fault,
                              {"MemoryError", "bad_alloc", "out-of-memory", "allocation-size-too-big"});
    }
};

/// The rest of the line after the mark.
std::string_view after(std::string_view text, std::string_view mark) {
    if (!text.contains(mark)) return {};
    text.remove_prefix(text.find(mark) + mark.size());
    return text::trim(text::take_line(text));
}

/// Gives a place such as " at main.c:12", from the first of the lines that has a source's name, the separator
/// and a number.
std::string place_in(std::ranges::range auto&& lines, SourcePaths sources, std::string_view separator) {
    for (const std::string_view line : lines)
        for (const files::Path& source : sources) {
            const std::string name = source.filename();
            const std::size_t at = line.find(name + std::string(separator));
            if (at == nowhere || (at > 0 && !std::string_view("/ (\"").contains(line[at - 1]))) continue;
            const std::string_view rest = line.substr(at + name.size() + separator.size());
            const std::string_view number = rest.substr(0, rest.find_first_not_of("0123456789"));
            if (!number.empty()) return text::format(" at {}:{}", text::printable(name), number);
        }
    return {};
}

std::string place_in(std::string_view report, SourcePaths sources) {
    return place_in(text::split(report, "\n"), sources, ":");
}

std::string without_addresses(std::string_view message) {
    std::string kept;
    for (const std::string_view word : text::split(message))
        if (!word.starts_with("0x")) kept.append(word).append(" ");
    return text::printable(text::trim(kept));
}

std::string signal_fault(int signal) {
    switch (signal) {
    case SIGSEGV: return "crashed with a segmentation fault (SIGSEGV)";
    case SIGBUS: return "crashed with a bus error (SIGBUS)";
    case SIGFPE: return "crashed with an arithmetic error (SIGFPE)";
    case SIGILL: return "crashed with an illegal instruction (SIGILL)";
    case SIGABRT: return "aborted (SIGABRT)";
    case SIGXFSZ: return "wrote too large a file";
    default: return text::format("was ended by signal {}", signal);
    }
}

std::optional<CrashReport> address_report(std::string_view text, SourcePaths sources) {
    const std::size_t mark = text.find(address_mark);
    if (mark == nowhere) return std::nullopt;
    // Before the mark come a rule and the process id and, after a signal, one line more.
    const std::size_t start = std::min(
        {mark, text.rfind(std::string(65, '=') + "\n==", mark), text.find("AddressSanitizer:DEADLYSIGNAL")});
    const std::string_view summary = after(text, "SUMMARY: AddressSanitizer: ");
    const std::string_view kind = summary.substr(0, summary.find(' '));
    const std::string fault = kind == "SEGV"   ? signal_fault(SIGSEGV)
                              : kind == "ABRT" ? signal_fault(SIGABRT)
                              : kind == "FPE"  ? signal_fault(SIGFPE)
                                               : "was stopped by AddressSanitizer: " + text::printable(kind);
    return CrashReport{start, fault + place_in(text.substr(mark), sources),
                       !text::is_one_of(kind, {"SEGV", "ABRT", "FPE"})};
}

std::optional<CrashReport> undefined_report(std::string_view text, SourcePaths sources) {
    const std::size_t mark = text.rfind(undefined_mark);
    if (mark == nowhere) return std::nullopt;
    // The report opens with a path, which may follow a prompt on the same line.
    const std::size_t line = text.rfind('\n', mark) + 1;
    const std::size_t path = text.substr(0, mark).find("./", line);
    const std::size_t start = path == nowhere ? line : path;
    return CrashReport{start,
                       "was stopped by UndefinedBehaviorSanitizer: " +
                           without_addresses(after(text.substr(mark), undefined_mark)) +
                           place_in(text.substr(start), sources),
                       true};
}

std::string uncaught(std::string_view exception) {
    return "stopped with an uncaught " + without_addresses(exception);
}

std::optional<CrashReport> cpp_exception(std::string_view text, SourcePaths sources) {
    constexpr std::string_view mark = "terminate called after throwing an instance of ";
    const std::size_t start = text.find(mark);
    if (start == nowhere) return std::nullopt;
    const std::string_view report = text.substr(start);
    std::string exception(text::trim(after(report, mark), "'"));
    if (const std::string_view what = after(report, "what():"); !what.empty())
        exception.append(": ").append(what);
    return CrashReport{start, uncaught(exception) + place_in(report, sources)};
}

/// As in "/usr/include/c++/12/bits/stl_vector.h:1123: ... Assertion '__n < this->size()' failed."
std::optional<CrashReport> library_assertion(std::string_view text, SourcePaths sources) {
    const std::size_t mark = text.find(": Assertion '");
    const std::size_t library = text.rfind("/include/c++/", mark);
    if (mark == nowhere || library == nowhere) return std::nullopt;
    const std::size_t start = text.find('/', text.find_last_of(" \n", library) + 1);
    const bool is_index = text.substr(library, mark - library).contains("operator[]");
    return CrashReport{start,
                       "was stopped by the C++ library: " +
                           (is_index ? "an index is out of bounds"
                                     : text::printable(text::trim(after(text.substr(mark), ": "), "."))) +
                           place_in(text.substr(mark), sources),
                       true};
}

std::optional<CrashReport> python_exception(std::string_view text, SourcePaths sources) {
    constexpr std::string_view mark = "Traceback (most recent call last):";
    if (!text.contains(mark)) return std::nullopt;
    const std::vector<std::string_view> lines =
        text::split(text.substr(text.rfind(mark) + mark.size()), "\n");
    const auto exception = std::ranges::find_if(lines, [](std::string_view line) { return line[0] != ' '; });
    if (exception == lines.end()) return std::nullopt;
    return CrashReport{text.find(mark),
                       uncaught(*exception) + place_in(lines | std::views::reverse, sources, "\", line ")};
}

std::optional<CrashReport> java_exception(std::string_view text, SourcePaths sources) {
    constexpr std::string_view mark = "Exception in thread \"main\" ";
    const std::size_t start = text.find(mark);
    if (start == nowhere) return std::nullopt;
    return CrashReport{start, uncaught(after(text, mark)) + place_in(text.substr(start), sources)};
}

/// The line in which the loader, a sanitizer or a language's library says that this machine lacks something.
std::optional<std::string_view> lack_in(std::string_view text) {
    for (const std::string_view line : text::split(text, "\n"))
        if (text::opens_with(line, {"cannot start ", "/usr/bin/env: "}) ||
            text::mentions(line,
                           {"' not found (required by ", "error while loading shared libraries",
                            "ReserveShadowMemoryRange", "Shadow memory range", "ASan runtime",
                            "No space left on device", "Could not reserve enough space",
                            "Error occurred during initialization of VM", "HeadlessException",
                            "NoClassDefFoundError", "ModuleNotFoundError", "ImportError", "TclError",
                            "AttributeError: module ", "'raw_input' is not defined",
                            "'xrange' is not defined", "FileNotFound", "NoSuchFile", "Cannot run program"}))
            return line;
    return std::nullopt;
}

} // namespace

bool has_sanitizer_report(std::string_view printed) {
    return text::mentions(printed, {address_mark, undefined_mark, ": Assertion '"});
}

Output ending_of(std::string text, int wait_status, SourcePaths sources) {
    if (wait_status == 0) return {.text = std::move(text), .status = Status::Exited};
    if (const std::optional<std::string_view> lack = lack_in(text))
        return {.status = Status::Interrupted,
                .fault = "needs something that is not here: " + text::printable(text::trim(*lack))};

    std::optional<CrashReport> report;
    for (const auto read : {cpp_exception, library_assertion, address_report, undefined_report,
                            python_exception, java_exception})
        if (!report) report = read(text, sources);
    const bool died_of_signal = !report && WIFSIGNALED(wait_status);
    if (died_of_signal) report = CrashReport{text.size(), signal_fault(WTERMSIG(wait_status))};
    if (!report) return {.text = std::move(text), .status = Status::Exited};

    text.resize(report->start);
    const bool is_over_limit = died_of_signal ? WTERMSIG(wait_status) == SIGXFSZ : report->is_out_of_memory();
    return {.text = std::move(text),
            .status = is_over_limit ? Status::OverLimit : Status::Crashed,
            .fault = std::move(report->fault),
            .is_undefined = report->is_undefined};
}

} // namespace glassbox::program
