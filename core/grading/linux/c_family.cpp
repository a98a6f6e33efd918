// C and C++. A program that works on its author's machine should work here, so old and loose code is let
// through, and the sanitizers stop only at what does harm.
#include "grading/linux/languages.hpp"

#include "grading/linux/sandbox.hpp"
#include "support/text/format.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>

namespace glassbox::grading {
namespace {

/// Flags that not every compiler has. They are dropped when its errors have one of the signs.
struct Extra {
    Words flags;
    Words signs;
};

std::vector<Extra> wanted_extras() {
    return {
        {.flags = {"-fsanitize=address,undefined", "-fno-sanitize-recover=all",
                   "-fno-sanitize=signed-integer-overflow,shift,return,bool,enum,vla-bound,vptr"},
         .signs = {"sanitize", "libasan", "libubsan", "-lasan", "-lubsan", "clang_rt"}},
        // These halve the time that a start takes.
        {.flags = {"-static-libasan", "-static-libubsan"}, .signs = {"-static-lib"}},
        // A variable that was never set is then the same in every run.
        {.flags = {"-ftrivial-auto-var-init=zero"}, .signs = {"-ftrivial-auto-var-init"}},
        // A function may end with no return, as older compilers allowed.
        {.flags = {"-fno-unreachable-traps"}, .signs = {"-fno-unreachable-traps"}},
    };
}

/// The entry point, every source that is neither another program nor included, and the headers' folders.
Words inputs(const SourceFile& entry, const SourceFiles& all) {
    Words words;
    for (const SourceFile& file : all) {
        const std::string folder = "-iquote./" + file.path.parent_path().string();
        if (!file.code.empty() && std::ranges::find(words, folder) == words.end()) words.push_back(folder);
        const bool fits = file.language == entry.language || file.language == Language::C;
        if (file.path == entry.path || (fits && !has_main(file) && !is_included(file, all)))
            append(words, {"-x", file.language == Language::C ? "c" : "c++", "./" + file.path.string()});
    }
    return words;
}

std::expected<void, Setback> compile_with(const Words& words, std::vector<Extra>& extras,
                                          Workspace& workspace) {
    Words whole = words;
    for (const Extra& extra : extras) append(whole, extra.flags);
    const std::expected<void, Setback> compiled = compile(std::move(whole), workspace);
    const auto is_blamed = [&](const std::string& sign) { return compiled.error().detail.contains(sign); };
    const auto is_missing = [&](const Extra& extra) { return std::ranges::any_of(extra.signs, is_blamed); };
    if (compiled || std::erase_if(extras, is_missing) == 0) return compiled;
    return compile_with(words, extras, workspace);
}

} // namespace

Prepared prepare_c_family(const SourceFile& entry, const SourceFiles& all, Workspace& workspace) {
    const bool is_c = entry.language == Language::C;
    std::string_view name = is_c ? "gcc" : "g++";
    if (!find_tool(name, workspace)) name = is_c ? "clang" : "clang++";
    const std::optional<files::Path> compiler = find_tool(name, workspace);
    if (!compiler) return is_c ? lacks("C compiler", "gcc") : lacks("C++ compiler", "g++");

    const files::Path program = workspace.inside("built") / "program";
    Words words = {*compiler, "-g1", "-w", "-fpermissive", "-fcommon", "-pthread", "-o", program};
    if (name == "clang++") words.emplace_back("--driver-mode=g++"); // It is a link to clang.
    append(words, inputs(entry, all));
    words.emplace_back("-lm");
    if (std::ranges::any_of(all, [](const SourceFile& file) { return file.code.contains("curses.h>"); }))
        words.emplace_back("-lncurses");

    std::vector<Extra> extras = wanted_extras();
    const auto compile_as = [&](const char* standard) {
        Words whole = words;
        whole.emplace_back(standard);
        return compile_with(whole, extras, workspace);
    };
    // Each standard refuses something that the other allows.
    const std::expected<void, Setback> compiled = compile_as(is_c ? "-std=gnu17" : "-std=gnu++17");
    if (!compiled) {
        Setback setback = compiled.error();
        if (text::mentions(text::lower(setback.detail), {"windows.h", "conio.h"}))
            return std::unexpected(Setback{Outcome::Unknown, "It is written for Windows. " + setback.detail});
        const bool may_be_newer = !setback.detail.contains("the compiler ");
        if (!may_be_newer || !compile_as(is_c ? "-std=gnu2x" : "-std=gnu++2b"))
            return std::unexpected(setback);
    }

    const bool has_sanitizers = !extras.empty() && extras.front().flags.front().starts_with("-fsanitize");
    return Recipe{.command = {.words = {program}},
                  .detail = text::format("Built {} with {}, {}.", files::display(entry.path), name,
                                         has_sanitizers ? "AddressSanitizer and UndefinedBehaviorSanitizer"
                                                        : "which has no sanitizers here"),
                  .start_cost = 2,
                  .has_sanitizers = has_sanitizers};
}

} // namespace glassbox::grading
