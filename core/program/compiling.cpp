#include "program/compiling.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::program {
namespace {

std::string first_errors(std::string_view messages) {
    constexpr std::size_t most_shown = 3;
    std::vector<std::string_view> errors;
    for (std::string_view line : text::split(messages, "\n")) {
        // The linker's lines open with the names of temporary files.
        const std::size_t unlinked =
            std::min({line.find("undefined reference"), line.find("multiple definition"),
                      line.find("undefined symbol"), line.find("duplicate symbol")});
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

/// Finds the lines of the form "lab.cpp:12:5: error: ...", where the column may be left out.
std::vector<CompilerError> placed_errors(std::string_view messages) {
    constexpr std::string_view mark = "error: ";
    std::vector<CompilerError> errors;
    for (const std::string_view line : text::split(messages, "\n")) {
        const std::vector<std::string_view> parts = text::split(line, ":");
        if (parts.size() < 3 || !line.contains(mark)) continue;
        if (const Expected<int> number = text::parse_number("", parts[1], 1, INT32_MAX))
            errors.push_back({{files::Path(parts[0]).lexically_normal().generic_string(), *number},
                              text::printable(line.substr(line.find(mark) + mark.size()))});
    }
    return errors;
}

} // namespace

Submission stand_in_headers() {
    Submission headers = {{"prelude.h", std::string(assets::prelude_header())},
                          {"conio.h", std::string(assets::conio_header())},
                          {"windows.h", std::string(assets::windows_header())}};
    for (const char* const name : {"pch.h", "stdafx.h", "targetver.h", "sdkddkver.h", "tchar.h", "process.h",
                                   "dos.h", "io.h", "direct.h"})
        headers.push_back({name, "#include \"prelude.h\"\n"});
    // Older versions of Dev-C++ have these, from before there were namespaces.
    for (const std::string name : {"iostream", "iomanip", "fstream"})
        headers.push_back({name + ".h", text::format("#include <{}>\nusing namespace std;\n", name)});
    return headers;
}

std::vector<const SourceFile*> units_of(const SourceFile& entry, const SourceFiles& all) {
    std::vector<const SourceFile*> units;
    for (const SourceFile& file : all) {
        const bool fits = file.language == entry.language || file.language == Language::C;
        if (file.path == entry.path || (fits && !has_main(file) && !is_included(file, all)))
            units.push_back(&file);
    }
    return units;
}

Strings include_flags(const SourceFiles& all) {
    Strings flags;
    for (const SourceFile& file : all) {
        const std::string flag = "-iquote./" + file.path.parent_path().generic_string();
        if (!file.code.empty() && !std::ranges::contains(flags, flag)) flags.push_back(flag);
    }
    return flags;
}

std::vector<Dialect> dialects_of(const SourceFile& entry) {
    std::vector<Dialect> dialects = {{"gnu17", "gnu++17", false},
                                     {"gnu2x", "gnu++2b", true, "-DGLASSBOX_OWN_NAMES"},
                                     {"c11", "gnu++14", true, "-DGLASSBOX_FREE_NAMES"}};
    // A C++ compiler takes a file named .c for C++, and its author may never have noticed.
    if (entry.language == Language::C) dialects.push_back({"", "gnu++14"});
    return dialects;
}

BuildError build_error(std::string_view compiler, std::string_view messages, std::string_view doubt) {
    return {text::format("It does not build with {}: {}.{}{}", compiler, first_errors(messages),
                         doubt.empty() ? "" : " ", doubt),
            doubt.empty(), placed_errors(messages)};
}

} // namespace glassbox::program
