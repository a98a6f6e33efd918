// The only file that includes CLI11, which is slow to compile.
#include "cli/command.hpp"

#include "support/text.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <ostream>
#include <sstream>

namespace glassbox::cli {
namespace {

void declare(CLI::App& parser, const Command& command, Arguments& arguments) {
    // Operands are left for `take_operands`, because CLI11 would split a file called "[a,b]" into two.
    parser.allow_extras();
    for (const Option& option : command.options) {
        const std::string flag = "--" + option.name + (option.alias.empty() ? "" : ",--" + option.alias);
        const auto keep = [&arguments, name = option.name](const std::string& value) {
            arguments.options[name] = value;
        };
        if (option.value_name.empty()) {
            parser.add_flag_callback(flag, [keep] { keep(""); }, option.help);
        } else {
            parser.add_option_function<std::string>(flag, keep, option.help)->type_name(option.value_name);
        }
    }
}

/// CLI11 would take the "--reveal" of "--record --reveal" for the name of a file.
Expected<void> require_values(const Options& options, std::span<const std::string> words) {
    for (std::size_t at = 0; at + 1 < words.size() && words[at] != "--"; ++at)
        for (const Option& option : options) {
            const bool is_named = words[at] == "--" + option.name || words[at] == "--" + option.alias;
            if (is_named && !option.value_name.empty() &&
                (words[at + 1].starts_with("--") || words[at + 1] == "-h"))
                return refuse(text::format("{} needs its {}, but {} follows", words[at], option.value_name,
                                           text::quote(words[at + 1])));
        }
    return {};
}

Expected<std::vector<std::string>> take_operands(const Operand& wanted,
                                                 const std::vector<std::string>& words) {
    std::vector<std::string> operands;
    bool flags_ended = false;
    for (const std::string& word : words) {
        if (!flags_ended && word == "--") {
            flags_ended = true;
        } else if (!flags_ended && word.size() > 1 && word.starts_with('-')) {
            return refuse("unknown flag " + text::quote(word));
        } else if (wanted.arity == Arity::None || (!operands.empty() && wanted.arity != Arity::OneOrMore)) {
            return refuse("unexpected argument " + text::quote(word));
        } else {
            operands.push_back(word);
        }
    }
    if (operands.empty() && (wanted.arity == Arity::One || wanted.arity == Arity::OneOrMore))
        return refuse(text::format("{} is missing: {}", wanted.name, wanted.help));
    return operands;
}

std::string usage_of(const std::string& invocation, const Operand& operand) {
    std::string usage = "Usage: " + invocation;
    if (operand.arity == Arity::None) return usage + " [OPTIONS]";
    usage += operand.arity == Arity::Optional ? " [" + operand.name + "]" : " " + operand.name;
    if (operand.arity == Arity::OneOrMore) usage += "...";
    return text::format("{} [OPTIONS]\n\n  {} is {}", usage, operand.name, operand.help);
}

std::string footer_of(const Command& command, std::span<const Command> others) {
    std::string footer;
    if (!others.empty()) {
        footer += "COMMANDS (each has its own --help):\n";
        for (const Command& other : others) footer += text::format("  {:<12}{}\n", other.name, other.summary);
        footer += '\n';
    }
    footer += "EXAMPLES:\n";
    for (const std::string& example : command.examples) footer += "  " + example + '\n';
    return footer;
}

/// What cannot be saved is printed after all, as it may have taken long to make.
Exit run_into_file(const Command& command, const Arguments& arguments, const Terminal& terminal) {
    std::ostringstream out;
    const Exit status = command.run(
        arguments, {{terminal.in, out, terminal.err, terminal.typed_input, false, terminal.progress_bars},
                    terminal.platform});
    const Expected<void> saved =
        out.view().empty() ? Expected<void>{} : files::save(*arguments.value("output"), out.view());
    if (saved) return status;
    terminal.out << out.view();
    return terminal.fail(saved.error());
}

} // namespace

void Terminal::warn(std::string_view message) const {
    out.flush(); // Keeps the two streams in order when both go to one place.
    err << "glassbox: " << message << '\n';
}

Exit Terminal::fail(const Error& error, Exit status) const {
    warn(error.message);
    return status;
}

Expected<std::string> Terminal::read(const std::string& file, std::size_t limit) const {
    return file == "-" ? files::read_stream(in, "standard input", limit) : files::read_any(file, limit);
}

std::optional<std::string> Arguments::value(std::string_view name) const {
    const auto found = options.find(name);
    if (found == options.end()) return std::nullopt;
    return found->second;
}

Exit run_command_line(std::span<const std::string> words, const Command& fallback,
                      std::span<const Command> commands, const Terminal& terminal) {
    const auto named =
        words.empty() ? commands.end() : std::ranges::find(commands, words.front(), &Command::name);
    const bool is_named = named != commands.end();
    Command command = is_named ? *named : fallback;
    if (std::ranges::any_of(command.options, [](const Option& option) {
            return text::is_one_of(option.name, {"csv", "json"});
        }))
        command.options.push_back({"output", "FILE", "Write there, and not to standard output"});
    const std::string invocation = is_named ? "glassbox " + command.name : "glassbox";

    Arguments arguments;
    CLI::App parser(command.summary, invocation);
    parser.set_version_flag("--version", "glassbox " GLASSBOX_VERSION);
    parser.usage(usage_of(invocation, command.operand));
    declare(parser, command, arguments);
    const auto misuse = [&](std::string_view cause) {
        return terminal.fail({text::format("{} (see '{} --help')", cause, invocation)});
    };
    if (const Expected<void> valued = require_values(command.options, words); !valued)
        return misuse(valued.error().message);
    try {
        std::vector<std::string> last_first(words.rbegin(), words.rend() - (is_named ? 1 : 0));
        parser.parse(last_first);
    } catch (const CLI::CallForHelp&) {
        terminal.out << text::trim(parser.help()) << "\n\n"
                     << footer_of(command, commands.first(is_named ? 0 : commands.size()));
        return Exit::Done;
    } catch (const CLI::CallForVersion& version) {
        terminal.out << version.what() << '\n';
        return Exit::Done;
    } catch (const CLI::ParseError& error) {
        return misuse(text::printable(error.what()));
    }
    const Expected<void> taken =
        text::store(arguments.operands, take_operands(command.operand, parser.remaining()));
    if (!taken) return misuse(taken.error().message);
    return arguments.has("output") ? run_into_file(command, arguments, terminal)
                                   : command.run(arguments, terminal);
}

namespace {

void paint(const std::stop_token& stop, std::ostream& err, const std::string& label,
           const Progress& progress) {
    constexpr std::size_t width = 30;
    constexpr std::chrono::milliseconds interval{150};
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    std::string line;
    while (!alarm.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        const double fraction = std::clamp(progress.fraction(), 0.0, 1.0);
        const std::string filled(static_cast<std::size_t>(fraction * width), '#');
        line = text::format("{} [{:<{}}] {:3.0f}%", label, filled, width, fraction * 100);
        err << '\r' << line << std::flush;
    }
    if (!line.empty()) err << '\r' << std::string(line.size(), ' ') << '\r' << std::flush;
}

} // namespace

ProgressBar::ProgressBar(const Terminal& terminal, std::string label, const Progress& progress) {
    if (terminal.progress_bars)
        painter_ =
            terminal.platform.start([stop = stop_.get_token(), &err = terminal.err, label = std::move(label),
                                     &progress] { paint(stop, err, label, progress); });
}

} // namespace glassbox::cli
