// A student's program, as something to start, type into and read. `build.hpp` makes a real one, and a test
// can pretend one.
#pragma once

#include "glassbox/game.hpp"
#include "glassbox/random/dice.hpp"
#include "program/symbols.hpp"

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::program {

struct SubmittedFile {
    std::string name; ///< Its path within the submission.
    std::string bytes;

    bool operator==(const SubmittedFile&) const = default;
};

/// What a student hands in, in order of name.
using Submission = std::vector<SubmittedFile>;

/// Whose rand() a C or C++ program gets.
enum class Library { Glibc, Msvc, Macos };
inline constexpr std::array<std::string_view, 3> library_names{"glibc", "msvc", "macos"};

/// The byte that Visual Studio fills unset variables with. A value made of it was almost surely never set.
inline constexpr int telltale_fill = 0xCC;

/// No byte: with this filling each unset int on the stack is 1, as a flag that was left over would be.
inline constexpr int fill_of_ones = 256;

/// With these seeds, the first draw of a Python or Java program is the lowest that it can be, and the
/// highest. That shows a range that is one too wide, however wide it is. The files in linux/inside have them
/// too.
inline constexpr std::array<Seed, 2> edge_seeds{2'000'000'000, 2'000'000'001};

/// All that decides a run, beside its input.
struct Start {
    Seed seed = 0;           ///< What time(0) returns. The process id and the system's entropy follow it too.
    int fill = 0;            ///< The byte that variables hold until the program sets them.
    bool is_patient = false; ///< Each reply may take five times as long as usual.
    Library library = Library::Glibc;
    bool is_unchecked = false; ///< It goes on after a bad index, as it would with no sanitizers.

    bool operator==(const Start&) const = default;
};

/// Sets what the key or flag "seed", "rng" or "fill" names, and refuses any other.
[[nodiscard]] Expected<void> set_start(Start& start, std::string_view key, std::string_view value);

inline constexpr std::size_t max_reply_bytes = std::size_t{256} << 10U;  ///< More at once is a flood.
inline constexpr std::size_t max_written_bytes = std::size_t{64} << 20U; ///< In one file, and in all.

enum class Status {
    Waiting,     ///< For input.
    Exited,      ///< By itself, with any exit status.
    Crashed,     ///< By a signal, a sanitizer's report or an uncaught exception.
    Hung,        ///< It used up its time without asking for input.
    Flooded,     ///< It printed more than is allowed without asking for input.
    OverLimit,   ///< It wanted more memory or processes than are allowed.
    Interrupted, ///< This machine lacks something or ran out of time, which says nothing about the program.
};

/// What a program did until it next wanted input, or until its run ended.
struct Output {
    std::string text; ///< As a terminal would show it, with LF line ends and with no echo of what was typed.
    Status status = Status::Waiting;
    std::string fault;    ///< Completes "The program ...", with a file and line where known. Safe to print.
    std::string coloured; ///< The text with its colour escapes. Empty where it has none.
    int draws = 0;        ///< Random numbers taken from the language's library. An mt19937's are not seen.
    bool is_undefined = false; ///< The fault is a sanitizer's report, such as of a bad index.
    std::vector<LogEntry> log; ///< What a traced program did meanwhile.

    /// Sets `text` and `coloured` from the bytes that it wrote. The status must be set first.
    void set_printed(std::string_view printed);

    [[nodiscard]] bool is_waiting() const { return status == Status::Waiting; }
    [[nodiscard]] bool is_faulty() const { return status > Status::Exited && status != Status::Interrupted; }
};

/// One run. Destroying it ends all that it started. Once it is over, each call gives its status with no text.
class Run {
public:
    virtual ~Run() = default;

    /// What it prints before its first input. Call this first, and once.
    [[nodiscard]] virtual Output opening() = 0;
    /// Types the line and Enter. A program that reads single keys gets no Enter, unless the line is empty.
    [[nodiscard]] virtual Output type(std::string_view line) = 0;
    /// From now on, every read finds the end of input.
    [[nodiscard]] virtual Output end_input() = 0;
    /// Says which lines will be typed next, so that a run in another place can be sent them all at once.
    virtual void expect(std::span<const std::string> /*lines*/) {}
};

/// What is known of a program before it runs.
struct Facts {
    std::string tools;                 ///< Whole sentences on what built it, with versions.
    std::vector<std::string> literals; ///< The strings and characters of its source, in their order.
    /// What a start costs, beside 1 for a compiled program. It depends on the language alone, so a grader
    /// that counts its starts with it does the same work on every machine.
    int start_cost = 1;
    bool obeys_fill = false;
    bool obeys_edge_seeds = false;
    bool can_run_unchecked = false;
    bool lacks_sanitizers = false;          ///< It is C or C++ source, and a bad index may go unseen.
    std::shared_ptr<const Symbols> symbols; ///< Null unless its runs are traced.
};

class Program {
public:
    virtual ~Program() = default;

    /// Each run starts afresh, with nothing that an earlier one saved. Only one may be alive at a time.
    [[nodiscard]] virtual std::unique_ptr<Run> start(const Start& start) = 0;
    [[nodiscard]] virtual const Facts& facts() const = 0;

    /// The work was cancelled, or the program has used up its time. Every run is then interrupted at once.
    [[nodiscard]] virtual bool is_spent() const = 0;
};

struct Turn {
    std::optional<std::string> input; ///< The first turn has none.
    Output output;
};

/// A run as a value. Its start and its inputs are enough to make it again.
struct Recording {
    Start start;
    std::vector<Turn> turns;

    [[nodiscard]] const Output& last() const { return turns.back().output; }
    [[nodiscard]] std::vector<std::string> inputs() const;
    /// All that was printed and typed, as a terminal would show it.
    [[nodiscard]] std::string screen() const;
};

/// A run that records itself.
class Session {
public:
    /// Starts the program and types these lines.
    Session(Program& program, const Start& start, const std::vector<std::string>& inputs = {});

    /// Does nothing once the program has ended.
    const Output& type(std::string_view line);
    /// The recording leaves this out.
    [[nodiscard]] Output end_input() { return run_->end_input(); }

    [[nodiscard]] const Output& last() const { return recording_.last(); }
    [[nodiscard]] const Recording& recording() const { return recording_; }

private:
    std::unique_ptr<Run> run_;
    Recording recording_;
};

enum class Colours { Dropped, Kept };

/// Gives a captured line as a terminal would show it. It drops escapes and other control characters, and lets
/// each backspace rub out a character. A colour that is kept has the form ESC [ ... m, however its escape
/// character was written.
[[nodiscard]] std::string as_displayed(std::string_view line, Colours colours = Colours::Dropped);

} // namespace glassbox::program
