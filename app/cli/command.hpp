// What a command of the program is: its flags, its help, and a function from arguments to an exit status.
#pragma once

#include "glassbox/game.hpp"
#include "platform/platform.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

namespace glassbox::cli {

enum class Exit {
    Done = 0,
    CheckFailed = 1,
    BadInput = 2,
    Stopped = 130, ///< By Ctrl+C or its like, once all was saved.
};

/// The outside world as a command sees it.
struct Terminal : platform::Streams {
    platform::Platform& platform;

    [[nodiscard]] text::Printer printer() const { return {out, colour}; }

    /// Prints "glassbox: MESSAGE" on standard error.
    void warn(std::string_view message) const;

    /// Warns, and gives the status to return.
    [[nodiscard]] Exit fail(const Error& error, Exit status = Exit::BadInput) const;

    /// Reads a FILE argument; "-" is standard input.
    [[nodiscard]] Expected<std::string> read(const std::string& file,
                                             std::size_t limit = files::max_text_bytes) const;
};

/// A flag. Its value stays text until the command reads it, so flags and records read values alike.
struct Option {
    std::string name;       ///< Without the dashes.
    std::string value_name; ///< Empty for a switch.
    std::string help;
    std::string alias; ///< Another spelling of the name.
};

using Options = std::vector<Option>;

enum class Arity { None, Optional, One, OneOrMore };

struct Operand {
    Arity arity = Arity::None;
    std::string name;
    std::string help; ///< Completes "NAME is ...".
};

struct Arguments {
    std::vector<std::string> operands;
    std::map<std::string, std::string, std::less<>> options;

    [[nodiscard]] bool has(std::string_view name) const { return options.contains(name); }
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;

    /// The flag's value in a range, or `fallback` where it was not given.
    template <std::integral Number>
    [[nodiscard]] Expected<Number> number(std::string_view name, Number lowest, Number highest,
                                          Number fallback) const {
        const std::optional<std::string> given = value(name);
        if (!given) return fallback;
        return text::parse_number("--" + std::string(name), *given, lowest, highest);
    }
};

struct Command {
    std::string name;
    std::string summary;
    Operand operand;
    Options options;
    std::vector<std::string> examples;
    std::function<Exit(const Arguments&, const Terminal&)> run;
};

/// Reads the command line (without the program's name) and runs the command that it names, or `fallback`
/// when it names none. It also answers --help and --version.
[[nodiscard]] Exit run_command_line(std::span<const std::string> words, const Command& fallback,
                                    std::span<const Command> commands, const Terminal& terminal);

/// While it lives, draws `progress` on standard error, if that is a terminal and the work is slow.
/// Let it go before printing the result: that wipes the bar.
class ProgressBar {
public:
    ProgressBar(const Terminal& terminal, std::string label, const Progress& progress);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { stop_.request_stop(); }

private:
    std::stop_source stop_;
    std::unique_ptr<platform::Job> painter_;
};

} // namespace glassbox::cli
