// The compiler stops at assembly, where a directive marks each line of source. A call is put in at each, and
// the compiler then goes on. So the student's source is never changed, and any code that builds can be
// traced.
#include "program/linux/tracing.hpp"

#include "program/dwarf/reader.hpp"
#include "support/text.hpp"

#include <elf.h>
#include <fcntl.h>

#include <algorithm>
#include <cstring>
#include <set>
#include <tuple>

namespace glassbox::program {
namespace {

/// Reads `.file 2 "folder" "name"`. Only the student's files have a relative path.
bool is_students_file(std::string_view directive) {
    const std::size_t quote = directive.find('"');
    return quote != std::string_view::npos && !directive.contains("\"/") && !directive.contains("\"<");
}

bool is_made_by_compiler(std::string_view function) {
    return text::mentions(function,
                          {"_GLOBAL__", "__static_initialization", "_sub_", "__cxx_global", "__tcf_"});
}

/// A wrong guess costs only time, so these are generous.
bool may_wait_for_input(std::string_view callee) {
    return text::mentions(callee, {"scanf", "getc", "gets", "getline", "getdelim", "getw", "read", "istream",
                                   "_ZNSi", "kbhit", "system", "poll", "select"});
}

/// Calls the tracer wherever a line may begin or go on: at its directive, at a label and after a call.
std::string instrumented(std::string_view assembly, std::size_t unit) {
    std::string result;
    std::set<std::string_view> own_files;
    std::uint32_t line = 0; // Stands for the current line of source, and is 0 outside the student's files.
    bool is_traced = false;
    bool is_in_prologue = false;
    bool is_due = false;
    const auto call_tracer = [&](std::uint32_t number) {
        result += text::format("\tpushq ${}\n\tcall *glassbox_line@GOTPCREL(%rip)\n", number);
    };
    while (!assembly.empty()) {
        const std::string_view whole = text::take_line(assembly);
        const std::string_view statement = text::trim(whole.substr(0, whole.find('#')));
        if (statement.starts_with(".loc") || statement.starts_with(".file")) {
            const std::vector<std::string_view> words = text::split(statement);
            if (words[0] == ".file" && words.size() > 2 && is_students_file(statement))
                own_files.insert(words[1]);
            if (words[0] == ".loc" && words.size() > 2) {
                const bool is_own = own_files.contains(words[1]) && words[2] != "0";
                line =
                    is_own ? (text::fnv1a(text::format("{} {} {}", unit, words[1], words[2])) >> 2U) + 1 : 0;
                is_in_prologue = false;
                is_due = true;
            }
        } else if (statement.starts_with(".cfi_startproc")) {
            is_in_prologue = true;
        } else if (statement.ends_with(':')) {
            if (!statement.starts_with('.')) is_traced = !is_made_by_compiler(statement);
            is_due = true;
        } else if (!statement.empty() && !statement.starts_with('.') && line != 0 && is_traced &&
                   !is_in_prologue) {
            const bool is_call = statement.starts_with("call");
            // At `ret`, the frame is already gone.
            if (std::exchange(is_due, is_call) && !statement.starts_with("ret")) call_tracer(line);
            if (is_call && may_wait_for_input(statement)) call_tracer(0);
        }
        result.append(whole).push_back('\n');
    }
    return result;
}

template <class Header>
Header header_at(std::string_view file, std::size_t offset) {
    Header header{};
    if (offset <= file.size() && sizeof header <= file.size() - offset)
        std::memcpy(&header, file.data() + offset, sizeof header);
    return header;
}

class TracedRun final : public Run {
public:
    TracedRun(std::unique_ptr<Run> run, Descriptor log) : run_(std::move(run)), log_(std::move(log)) {}

    Output opening() override { return with_log(run_->opening()); }
    Output type(std::string_view line) override { return with_log(run_->type(line)); }
    Output end_input() override { return with_log(run_->end_input()); }

private:
    /// The program can write anything to the file, so nothing in it is trusted.
    Output with_log(Output output) {
        LogEntry head{};
        std::ignore = pread(log_.number(), &head, sizeof head, 0);
        const std::size_t count = std::clamp<std::size_t>(head.value, taken_, max_log_entries);
        output.log.resize(count - taken_);
        std::ignore = pread(log_.number(), output.log.data(), output.log.size() * sizeof head,
                            static_cast<off_t>((taken_ + 1) * sizeof head));
        taken_ = count;
        return output;
    }

    std::unique_ptr<Run> run_;
    Descriptor log_;
    std::size_t taken_ = 0;
};

} // namespace

ToolOutput compile_traced(const BuildTool& compiler, const Strings& arguments, WorkArea& work_area) {
    Strings shared;
    Strings linking;
    std::vector<Strings> sources;
    for (auto word = arguments.begin(); word != arguments.end(); ++word) {
        if (*word == "-x" && word[1] != "none") {
            sources.push_back({word, word + 3});
            linking.push_back(work_area.inside(text::format("tools/{}.s", sources.size())));
            word += 2;
        } else if (*word == "-x" || *word == "-o") {
            linking.insert(linking.end(), word, word + 2);
            ++word;
        } else {
            if (!word->ends_with(".so")) shared.push_back(*word);
            if (!word->starts_with("-g")) linking.push_back(*word);
        }
    }
    // The call needs the room below the stack pointer, and fixed addresses spare the reader any relocation.
    append(shared, {"-S", "-g2", "-gdwarf-4", "-mno-red-zone", "-fno-pie", "-fno-omit-frame-pointer",
                    "-fdebug-prefix-map=" + work_area.inside("work").string() + "=.", "-o",
                    work_area.inside("built/unit.s")});
    for (std::size_t unit = 1; unit <= sources.size(); ++unit) {
        Strings words = shared;
        append(words, sources[unit - 1]);
        if (ToolOutput compiled = run_tool(compiler, words, work_area); !compiled) return compiled;
        const Expected<void> written =
            files::read(work_area.outside("built/unit.s"), max_written_bytes)
                .and_then([&](const std::string& assembly) {
                    return work_area.write(text::format("tools/{}.s", unit), instrumented(assembly, unit));
                });
        if (!written) return std::unexpected(ToolError{written.error().message});
    }
    if (const Expected<void> written = work_area.write("tools/tracer.so", assets::tracer()); !written)
        return std::unexpected(ToolError{written.error().message});
    append(linking, {"-no-pie", "-gdwarf-4", work_area.inside("tools/tracer.so")});
    return run_tool(compiler, linking, work_area);
}

std::shared_ptr<const Symbols> read_built_symbols(const WorkArea& work_area) {
    const files::Path path = work_area.outside("built/program");
    std::optional<Symbols> symbols = read_dwarf(path);
    const Expected<std::string> file = files::read(path, max_written_bytes);
    if (!symbols || !file) return nullptr;
    const auto elf = header_at<Elf64_Ehdr>(*file, 0);
    for (std::size_t index = 0; index < elf.e_phnum; ++index) {
        const auto segment = header_at<Elf64_Phdr>(*file, elf.e_phoff + (index * sizeof(Elf64_Phdr)));
        if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) == 0 && segment.p_offset < file->size())
            symbols->constants.push_back({segment.p_vaddr, file->substr(segment.p_offset, segment.p_filesz)});
    }
    return std::make_shared<const Symbols>(*std::move(symbols));
}

std::unique_ptr<Run> start_traced(const Symbols& symbols, const WorkArea& work_area,
                                  const std::function<std::unique_ptr<Run>()>& start) {
    std::vector<LogEntry> entries = symbols.global_blocks();
    entries.insert(entries.begin(), {.value = entries.size()});
    Descriptor log(open(work_area.outside("log").c_str(), O_RDWR | O_TRUNC | O_NOFOLLOW | O_CLOEXEC));
    // The file takes room only as far as it is written.
    std::ignore = ftruncate(log.number(), max_log_entries * sizeof(LogEntry));
    std::ignore = write(log.number(), entries.data(), entries.size() * sizeof(LogEntry));
    return std::make_unique<TracedRun>(start(), std::move(log));
}

} // namespace glassbox::program
