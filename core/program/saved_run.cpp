#include "program/saved_run.hpp"

#include "support/compression.hpp"
#include "support/files.hpp"
#include "support/key_value.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::program {
namespace {

constexpr std::string_view run_heading = "glassbox-run=";
constexpr std::string_view run_link = "#run=";

/// A name may not lead out of the submission's folder, nor pass for a compiler's option.
bool is_safe_name(std::string_view name) {
    return !name.empty() && name.size() < 256 && !name.starts_with('/') && !name.contains('\\') &&
           text::printable(name, name.size()) == name &&
           std::ranges::none_of(
               text::split(name, "/"),
               [](std::string_view part) { return text::opens_with(part, {".", "-", "@"}); });
}

Expected<void> read_line(std::string_view line, SavedRun& run, bool& has_ended) {
    const std::string_view key = line.substr(0, line.find('='));
    const std::string_view value = line.substr(std::min(key.size() + 1, line.size()));
    if (line.starts_with('|') && !run.files.empty()) {
        run.files.back().bytes += text::percent_decode(line.substr(1)) + '\n';
    } else if (key == "input") {
        run.inputs.push_back(text::percent_decode(value));
    } else if (key == "file") {
        run.files.push_back({text::percent_decode(text::trim(value))});
        if (!is_safe_name(run.files.back().name))
            return refuse(text::quote(value) + " cannot be a file's name");
    } else if (text::is_one_of(key, {"seed", "rng", "fill"})) {
        return set_start(run.start, key, text::trim(value));
    } else if (text::trim(line) == "end") {
        has_ended = true;
    } else if (!text::trim(line).empty() && text::trim(line) != text::format("{}1", run_heading)) {
        return refuse("this version of Glassbox does not know " + text::quote(line));
    }
    return {};
}

} // namespace

std::string write_run(const SavedRun& run) {
    // Only what an editor or a mail leaves alone is written as it is.
    const auto escaped = [](std::string_view line) {
        return text::percent_encode(line, " \t!\"#$&'()*+,-./:;<=>?@[\\]^_`{|}~");
    };
    std::string written =
        text::format("{}1\nseed={}\nrng={}\nfill={}\n", run_heading, run.start.seed,
                     library_names.at(std::to_underlying(run.start.library)), run.start.fill);
    for (const std::string& line : run.inputs) written += "input=" + escaped(line) + '\n';
    for (const auto& [name, bytes] : run.files) {
        if (bytes.contains('\0') && text::detect_encoding(bytes) == text::Encoding::Utf8) continue;
        written += "file=" + escaped(name) + '\n';
        const std::string plain =
            bytes.contains('\0') ? text::decode(bytes) : text::replace_all(bytes, "\r\n", "\n");
        for (std::string_view rest = plain; !rest.empty();)
            written += '|' + escaped(text::take_line(rest)) + '\n';
    }
    return written + "end\n";
}

std::string write_run_fragment(const SavedRun& run) {
    return std::string(run_link.substr(1)) + packing::compress_base64url(write_run(run));
}

bool is_meant_as_run(std::string_view bytes) {
    const std::string start = text::decode(bytes.substr(0, 2000));
    return text::trim(start).starts_with(run_heading) ||
           text::trim(start).substr(0, start.find('\n')).contains(run_link);
}

Expected<SavedRun> parse_run(std::string_view bytes) {
    std::string decoded = text::decode(bytes);
    if (!text::trim(decoded).starts_with(run_heading)) {
        const std::string_view word =
            std::string_view(decoded).substr(std::min(decoded.find(run_link), decoded.size()));
        const std::optional<std::string> unpacked = packing::decompress_base64url(
            text::trim(word.substr(std::min(run_link.size(), word.size())), " \t\n.>)\""),
            files::max_text_bytes);
        if (!unpacked) return refuse("the link is damaged or cut off");
        decoded = *unpacked;
    }
    SavedRun run{.start = {.fill = telltale_fill}};
    bool has_ended = false;
    std::string_view rest = decoded;
    for (int number = 1; !rest.empty() && !has_ended; ++number)
        if (const Expected<void> read = read_line(text::take_line(rest), run, has_ended); !read)
            return std::unexpected(text::at_line(number, read.error()));
    if (!has_ended || run.files.empty()) return refuse("the run is cut off");
    return run;
}

} // namespace glassbox::program
