#include "program/program.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>

namespace glassbox::program {
namespace {

/// The escape character, and what editors and consoles that do not obey it put in its place: a caret
/// form, an arrow and a control picture.
constexpr std::array<std::string_view, 4> escape_forms{"\x1b", "^[", "\u2190", "\u241b"};

/// How much of `rest`, which follows an escape character, belongs to the escape sequence.
std::size_t sequence_length(std::string_view rest) {
    if (rest.starts_with(']')) { // A window title, ended by a bell or by another escape.
        const std::size_t end = rest.find_first_of("\a\x1b");
        return std::min(end, rest.size());
    }
    const std::size_t start = rest.starts_with('[') ? 1 : 0;
    const char lowest_final = start == 1 ? '@' : '0';
    for (std::size_t at = start; at < rest.size(); ++at)
        if (rest[at] >= lowest_final) return at + 1;
    return rest.size();
}

/// The length of the escape sequence that starts `text`, or 0.
std::size_t escape_length(std::string_view text) {
    for (const std::string_view form : escape_forms) {
        if (!text.starts_with(form)) continue;
        const std::string_view rest = text.substr(form.size());
        // A stand-in with no bracket after it is ordinary text.
        if (form == escape_forms.front() || rest.starts_with('[')) return form.size() + sequence_length(rest);
    }
    return 0;
}

bool starts_with_jump(std::string_view printed) {
    if (!printed.starts_with("\x1b[")) return printed.starts_with("\033c") || printed.starts_with('\f');
    const std::size_t letter = printed.find_first_not_of("0123456789;", 2);
    return letter != std::string_view::npos && std::string_view("HfJdEF").contains(printed[letter]);
}

/// Gives what a terminal shows, as valid UTF-8. Clearing the screen or placing the cursor starts a new line.
std::string as_shown(std::string_view printed, Colours colours) {
    std::string shown;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= printed.size(); ++at) {
        const std::string_view rest = printed.substr(at);
        const bool is_line_end = rest.starts_with('\n');
        const bool is_jump = rest.starts_with('\r') || starts_with_jump(rest);
        if (!is_line_end && !is_jump && !rest.empty()) continue;
        // A backspace rubs out one byte, so the text is decoded only afterwards.
        const std::string line = text::decode_mixed(as_displayed(printed.substr(start, at - start), colours));
        shown += line;
        const bool is_windows_end = rest.starts_with("\r\n");
        if (is_windows_end) ++at;
        if (is_line_end || is_windows_end || (is_jump && !line.empty())) shown += '\n';
        start = at;
    }
    return shown;
}

} // namespace

Expected<void> set_start(Start& start, std::string_view key, std::string_view value) {
    const std::string_view name = text::trim(key, "-");
    if (name == "seed") return text::store(start.seed, text::parse_seed(value));
    if (name == "fill") return text::store(start.fill, text::parse_number(key, value, 0, fill_of_ones));
    if (name == "rng")
        return text::store(start.library, text::parse_enum<Library>(key, value, library_names));
    return refuse("a program takes seed=, rng= and fill=, not " + text::quote(key.empty() ? value : key));
}

void Output::set_printed(std::string_view printed) {
    // How much an endless loop has printed depends on the machine, but how it begins does not.
    constexpr std::size_t kept_of_flood = 4096;
    if (status == Status::Flooded || status == Status::Hung) printed = printed.substr(0, kept_of_flood);
    text = as_shown(printed, Colours::Dropped);
    coloured = printed.contains("\x1b[") ? as_shown(printed, Colours::Kept) : "";
}

std::vector<std::string> Recording::inputs() const {
    std::vector<std::string> lines;
    for (const Turn& turn : turns)
        if (turn.input) lines.push_back(*turn.input);
    return lines;
}

std::string Recording::screen() const {
    std::string shown;
    for (const Turn& turn : turns)
        shown += (turn.input ? text::printable(*turn.input) + '\n' : "") + turn.output.text;
    return shown;
}

Session::Session(Program& program, const Start& start, const std::vector<std::string>& inputs)
    : run_(program.start(start)), recording_{.start = start} {
    recording_.turns.push_back({.output = run_->opening()});
    for (const std::string& line : inputs) type(line);
}

const Output& Session::type(std::string_view line) {
    if (last().is_waiting()) recording_.turns.push_back({std::string(line), run_->type(line)});
    return last();
}

std::string as_displayed(std::string_view line, Colours colours) {
    std::string shown;
    while (!line.empty()) {
        if (const std::size_t length = escape_length(line); length > 0) {
            if (const std::string_view escape = line.substr(0, length);
                colours == Colours::Kept && escape.ends_with('m') && escape.contains('['))
                shown.append("\x1b").append(escape.substr(escape.rfind('[')));
            line.remove_prefix(length);
            continue;
        }
        const char c = line.front();
        line.remove_prefix(1);
        if (c == '\b' || c == '\x7f') {
            if (!shown.empty()) shown.pop_back();
        } else if (c == '\t' || static_cast<unsigned char>(c) >= ' ') {
            shown += c;
        }
    }
    return shown;
}

} // namespace glassbox::program
