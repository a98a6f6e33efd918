// Choosing the file at which a folder's program starts.
#include "program/linux/sources.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace glassbox::program {
namespace {

/// What speaks for a file, with the weightiest first.
struct Claim {
    bool is_source = false;
    bool runs_here = false;
    bool can_start = false;
    bool is_no_test = false;
    bool is_not_included = false;
    bool is_named_main = false;
    bool reads_input = false;
    std::ptrdiff_t height = 0; ///< 0 at the top of the submission, and less in each folder below.

    auto operator<=>(const Claim&) const = default;
};

Claim claim_of(const SourceFile& file, const SourceFiles& all) {
    const std::string path = text::lower(file.path.native());
    const bool is_python = file.language == Language::Python;
    const bool is_not_included = !is_included(file, all);
    return {.is_source = file.language != Language::Executable && file.language != Language::Foreign,
            .runs_here = file.language != Language::Foreign,
            .can_start = has_main(file) || (is_python && is_not_included && !text::trim(file.code).empty()),
            .is_no_test =
                !text::mentions(text::replace_all(path, "latest", ""), {"test", "setup.py", "__init__"}),
            .is_not_included = is_not_included,
            .is_named_main = text::is_one_of(text::lower(file.path.stem().native()), {"main", "__main__"}),
            .reads_input =
                text::mentions(file.code, {"cin", "scanf", "getchar", "stdin", "input(", "System.in"}),
            .height = 1 - std::ranges::distance(file.path)};
}

bool names_file(std::string_view line, const SourceFile& file) {
    if (file.language != Language::Python) {
        const std::string name = file.path.filename();
        return line.starts_with('#') && text::mentions(line, {'"' + name + '"', '/' + name + '"'});
    }
    if (!text::opens_with(line, {"import ", "from "})) return false;
    // What follows "from module import" may be a function with the name of a file.
    if (line.starts_with("from ") && !line.starts_with("from . "))
        line = line.substr(0, line.find(" import "));
    const std::vector<std::string_view> words = text::split(line, " ,.");
    return std::ranges::find(words, file.path.stem().native()) != words.end();
}

} // namespace

bool has_main(const SourceFile& file) {
    const std::string_view code = file.code;
    if (file.language == Language::Python) return std::ranges::contains(file.literals, "__main__");
    for (std::size_t at = code.find("main"); at != std::string_view::npos; at = code.find("main", at + 1)) {
        const std::string_view rest = text::trim(code.substr(at + 4));
        const bool starts_word =
            at == 0 || text::is_space(code[at - 1]) || code.substr(0, at).ends_with(" _t");
        const bool has_body = !text::trim(rest.substr(rest.find(')') + 1)).starts_with(';');
        if (starts_word && rest.starts_with('(') && has_body) return true;
    }
    return false;
}

bool is_included(const SourceFile& file, const SourceFiles& all) {
    const std::string stem = file.path.stem();
    for (const SourceFile& other : all) {
        if (other.path == file.path || !other.code.contains(stem)) continue;
        for (const std::string_view line : text::split(other.code, "\r\n"))
            if (names_file(text::trim(line), file)) return true;
    }
    return false;
}

Expected<SourceFile> entry_point(const SourceFiles& all) {
    std::vector<const SourceFile*> best;
    Claim best_claim;
    for (const SourceFile& file : all) {
        if (!file.language) continue;
        const Claim claim = claim_of(file, all);
        if (best.empty() || claim > best_claim) {
            best = {&file};
            best_claim = claim;
        } else if (claim == best_claim) {
            best.push_back(&file);
        }
    }
    if (best.empty()) return refuse("it holds no program, and no C, C++, Python or Java source");
    if (best.size() > 1 && best_claim.runs_here && (best_claim.can_start || !best_claim.is_source))
        return refuse(
            text::format("it holds several programs, such as {} and {}. Grade one of them by itself",
                         files::display(best[0]->path), files::display(best[1]->path)));
    return *best.front();
}

} // namespace glassbox::program
