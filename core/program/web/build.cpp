#include "program/web/build.hpp"

#include "program/web/compile.hpp"
#include "program/web/mailbox.hpp"
#include "support/text.hpp"
#include "support/web/fiber.hpp"

#include <ranges>

namespace glassbox::program {
namespace {

using emscripten::val;

constexpr std::size_t never = SIZE_MAX;

/// For each reply. The first is about half a second, as on Linux. A program is convicted only on the last,
/// which is more than it would get done there.
std::int32_t fuel_for(const Start& start, bool is_traced) {
    if (!start.is_patient) return 100'000'000;
    return is_traced ? 400'000'000 : 1'000'000'000;
}

class WasmRun final : public Run {
public:
    WasmRun(const Executable& executable, const Start& start, std::size_t first_traced,
            const Program& program)
        : program_(program), symbols_(*executable.facts.symbols), first_traced_(first_traced),
          fuel_(fuel_for(start, first_traced != never)),
          process_(executable.module.call<val>(
              "start",
              val::array(std::vector{text::format("GLASSBOX_SEED={}", start.seed),
                                     text::format("GLASSBOX_FILL={}", start.fill),
                                     text::format("GLASSBOX_LIBRARY={}", std::to_underlying(start.library)),
                                     "GLASSBOX_FOLDER=" + executable.folder}))) {
        if (first_traced == never) return;
        std::vector<LogEntry> entries = symbols_.global_blocks();
        entries_taken_ = entries.size();
        entries.insert(entries.begin(), {.kind = LogEntry::Block, .value = entries.size()});
        write(offsetof(Mailbox, log), entries.data(), entries.size() * sizeof(LogEntry));
    }

    Output opening() override { return exchange({.fuel = fuel_}); }

    Output type(std::string_view line) override {
        line = line.substr(0, sizeof Mailbox::line);
        write(offsetof(Mailbox, line), line.data(), line.size());
        return exchange({.fuel = fuel_, .line_size = static_cast<std::uint32_t>(line.size())});
    }

    Output end_input() override { return exchange({.fuel = fuel_, .is_input_over = true}); }

private:
    void write(std::size_t offset, const void* bytes, std::size_t size) {
        process_.call<void>("write", mailbox_start + offset, view_of(bytes, size));
    }
    void read(std::size_t offset, void* bytes, std::size_t size) {
        process_.call<void>("read", mailbox_start + offset, view_of(bytes, size));
    }

    /// The program can write anything to its mailbox, so nothing in it is trusted.
    Output exchange(Mailbox::Request request) {
        if (ending_.is_waiting() && program_.is_spent())
            ending_ = {.status = Status::Interrupted,
                       .fault = "was stopped, because the time for grading it was up"};
        if (!ending_.is_waiting()) return ending_;
        request.is_traced = turns_++ >= first_traced_;
        write(offsetof(Mailbox, request), &request, sizeof request);
        process_.call<void>("want");
        Fiber::yield();

        Mailbox::Reply reply;
        read(offsetof(Mailbox, reply), &reply, sizeof reply);
        if (const val trap = process_["trap"]; !trap.isNull())
            ending_ = ending_of(reply, trap.as<std::string>());
        Output output = ending_;
        output.draws = reply.draws;
        std::string printed(std::min<std::size_t>(reply.printed_size, max_reply_bytes), '\0');
        read(offsetof(Mailbox, printed), printed.data(), printed.size());
        output.set_printed(printed);
        if (request.is_traced) output.log = take_log();
        return output;
    }

    std::vector<LogEntry> take_log() {
        LogEntry head{};
        read(offsetof(Mailbox, log), &head, sizeof head);
        const auto count = static_cast<std::size_t>(
            std::clamp<std::uint64_t>(head.value, entries_taken_, max_log_entries - 1));
        std::vector<LogEntry> log(count - entries_taken_);
        read(offsetof(Mailbox, log) + ((std::exchange(entries_taken_, count) + 1) * sizeof head), log.data(),
             log.size() * sizeof head);
        return log;
    }

    /// Where the runtime has not said why it stopped, `trap` has the browser's words.
    [[nodiscard]] Output ending_of(const Mailbox::Reply& reply, std::string_view trap) const {
        if (reply.status == Status::Exited) return {.status = Status::Exited};
        const std::string_view fault(reply.fault.data(), reply.fault.size());
        Output ending{.status = reply.status,
                      .fault = text::printable(fault.substr(0, fault.find('\0'))),
                      .is_undefined = reply.is_undefined};
        if (reply.status <= Status::Waiting || reply.status > Status::Interrupted) {
            const bool is_stray = text::mentions(text::lower(trap), {"access out of bounds", "memory access",
                                                                     "index out of bounds"}) &&
                                  !trap.contains("table");
            ending.status = is_stray ? Status::Crashed : Status::Interrupted;
            ending.fault = is_stray ? "crashed with a segmentation fault (SIGSEGV)"
                                    : text::format("was stopped by the browser ({})", text::printable(trap));
        }
        if (const Place place = symbols_.place_at(reply.code); place.line != 0)
            ending.fault += text::format(
                " at {}:{}", text::printable(files::Path(place.file).filename().string()), place.line);
        return ending;
    }

    const Program& program_;
    const Symbols& symbols_;
    std::size_t first_traced_;
    std::int32_t fuel_;
    val process_;
    std::size_t turns_ = 0;
    std::size_t entries_taken_ = 0;
    Output ending_;
};

class WasmProgram final : public Program {
public:
    WasmProgram(Executable executable, const Progress& progress, std::size_t first_traced = never)
        : executable_(std::move(executable)), progress_(progress), first_traced_(first_traced) {}

    std::unique_ptr<Run> start(const Start& start) override {
        return std::make_unique<WasmRun>(executable_, start, first_traced_, *this);
    }

    [[nodiscard]] const Facts& facts() const override { return executable_.facts; }
    [[nodiscard]] bool is_spent() const override {
        return progress_.cancelled() || std::chrono::steady_clock::now() > deadline_;
    }

private:
    Executable executable_;
    const Progress& progress_;
    std::size_t first_traced_;
    std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + max_total_time;
};

} // namespace

Built build(const Submission& submission, Containment /*containment*/, const Progress& progress,
            Tracing tracing) {
    return compile(submission, tracing).transform([&](Executable executable) -> std::unique_ptr<Program> {
        return std::make_unique<WasmProgram>(std::move(executable), progress,
                                             tracing == Tracing::Off ? never : 0);
    });
}

std::vector<Turn> replay(const SavedRun& run, std::size_t first, const Progress& progress) {
    std::expected<Executable, BuildError> executable = compile(run.files, Tracing::WherePossible);
    if (!executable) return {};
    WasmProgram program(*std::move(executable), progress, first);
    return Session(program, run.start, run.inputs).recording().turns | std::views::drop(first) |
           std::ranges::to<std::vector>();
}

} // namespace glassbox::program
