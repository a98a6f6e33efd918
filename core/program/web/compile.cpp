#include "program/web/compile.hpp"

#include "program/compiling.hpp"
#include "program/web/instrument.hpp"
#include "program/web/mailbox.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <set>

namespace glassbox::program {
namespace {

using emscripten::val;

constexpr std::string_view compiler_name = "Clang 22 for WebAssembly";

// The driver would start a process for each step, so these are the flags of the steps themselves.
constexpr std::string_view compiler_flags =
    "clang -cc1 -triple wasm32-unknown-wasip1 -target-cpu generic -mrelocation-model static "
    "-fgnuc-version=4.2.1 "
    "-disable-free -disable-llvm-verifier -discard-value-names -fno-validate-pch -fno-caret-diagnostics "
    "-debug-info-kind=limited -dwarf-version=4 -fdebug-compilation-dir=. -disable-red-zone "
    "-Wno-everything -fno-strict-return -D_GNU_SOURCE -D_WASI_EMULATED_SIGNAL "
    "-fsanitize=address,array-bounds,integer-divide-by-zero -fsanitize-address-use-after-scope "
    "-fsanitize-address-use-after-return=never -fno-sanitize-address-use-odr-indicator "
    "-mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-stack-dynamic-alloca=0 "
    "-mllvm -asan-mapping-offset=0 -mllvm -asan-initialization-order=0 -mllvm "
    "-asan-max-inline-poisoning-size=1000000000";
constexpr std::string_view cpp_flags =
    "-fcxx-exceptions -fexceptions -exception-model=wasm -target-feature +exception-handling -mllvm "
    "-wasm-enable-eh "
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST "
    "-isystem /usr/glassbox/include "
    "-isystem /usr/include/wasm32-wasip1/c++/v1 -isystem /usr/include/c++/v1";
constexpr std::string_view include_flags_of_c =
    "-isystem /usr/include -isystem /usr/include/wasm32-wasip1 -idirafter /usr/glassbox/include";

// The student's objects come before these. `instrument` relies on the order.
constexpr std::string_view linker_flags =
    "/usr/glassbox/runtime.o /usr/glassbox/sanitizer.o /usr/glassbox/chance.o "
    "/usr/lib/wasm32-wasip1/crt1-command.o "
    "/usr/glassbox/cxa_exception.o /usr/glassbox/cxa_personality.o /usr/glassbox/Unwind-wasm.o "
    "-L/usr/lib/wasm32-wasip1 -lc++ -lc++abi -lc-printscan-long-double -lwasi-emulated-signal -lc "
    "/usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a --fatal-warnings --stack-first "
    "--export=__stack_pointer -o /usr/built/program";
constexpr std::string_view wrapped_functions =
    "malloc calloc realloc free posix_memalign aligned_alloc vfscanf fflush __wasi_fd_read __wasi_fd_write "
    "__wasi_path_open __wasi_poll_oneoff __wasi_proc_exit __main_void __cxa_throw";

/// The messages of a tool that failed.
using Compiled = std::expected<void, std::string>;

val tools() {
    return val::module_property("tools");
}

Strings words_in(std::string_view flags) {
    const std::vector<std::string_view> words = text::split(flags);
    return {words.begin(), words.end()};
}

void write_file(const std::string& path, std::string_view bytes) {
    tools().call<void>("write", path, view_of(bytes.data(), bytes.size()));
}

Compiled run(Strings words, const Strings& more) {
    append(words, more);
    const val failure = tools().call<val>("run", val::array(words));
    return failure.isNull() ? Compiled() : std::unexpected(failure.as<std::string>());
}

/// An #include for each of the C++ library's headers that the program names. Nearly all of a build's time
/// goes to those, so they are precompiled.
std::string library_headers(const SourceFiles& all) {
    std::set<std::string_view> names;
    for (const SourceFile& file : all)
        for (const std::string_view line : text::split(file.code, "\n")) {
            const std::vector<std::string_view> words = text::split(line, " \t\r>");
            const std::size_t open = line.find('<');
            if (words.empty() || !words[0].starts_with("#include") || open == std::string_view::npos)
                continue;
            const std::string_view name = line.substr(open, line.find('>') + 1 - open);
            if (!name.contains('.') || name.contains("stdc++")) names.insert(name);
        }
    std::string header;
    for (const std::string_view name : names)
        header += text::format("#if __has_include({0})\n#include {0}\n#endif\n", name);
    return header;
}

Compiled compile_unit(const SourceFile& unit, const SourceFiles& all, const Dialect& dialect,
                      const std::string& object) {
    const bool is_c = unit.language == Language::C && !dialect.c.empty();
    Strings words = words_in(text::format("{} {} {} -std={} {}", compiler_flags, is_c ? "" : cpp_flags,
                                          include_flags_of_c, is_c ? dialect.c : dialect.cpp, dialect.flag));
    const std::string prelude = dialect.has_prelude ? "#include <prelude.h>\n" : "";
    const std::string name = text::format("/usr/built/{}{}", is_c ? dialect.c : dialect.cpp, dialect.flag);
    const std::string header = prelude + (is_c ? "" : library_headers(all));
    static std::map<std::string, std::string> precompiled;
    if (!precompiled.contains(name) || precompiled[name] != header) {
        precompiled.erase(name);
        write_file(name + ".h", header);
        if (Compiled made = run(words, {"-emit-pch", "-fpch-instantiate-templates", "-x",
                                        is_c ? "c-header" : "c++-header", name + ".h", "-o", name + ".pch"});
            !made)
            return made;
        precompiled[name] = header;
    }
    append(words, include_flags(all));
    return run(words, {"-emit-obj", "-include-pch", name + ".pch", "-x", is_c ? "c" : "c++",
                       "./" + unit.path.string(), "-o", object});
}

Compiled compile_and_link(const SourceFile& entry, const SourceFiles& all, const Dialect& dialect) {
    Strings words = {"wasm-ld"};
    for (const SourceFile* unit : units_of(entry, all)) {
        words.push_back(text::format("/usr/built/{}.o", words.size()));
        if (Compiled compiled = compile_unit(*unit, all, dialect, words.back()); !compiled) return compiled;
    }
    append(words, words_in(linker_flags));
    for (const std::string& name : words_in(wrapped_functions)) words.push_back("--wrap=" + name);
    // C lets a header define a variable, and a program have its own `sleep`.
    if (entry.language == Language::C) words.emplace_back("--allow-multiple-definition");
    return run(words, {text::format("-zstack-size={}", stack_start + stack_bytes),
                       text::format("--max-memory={}", memory_bytes)});
}

/// This compiler refuses much that others let pass, so it convicts only where a semicolon or a brace is
/// amiss.
bool has_bad_syntax(std::string_view messages) {
    const std::vector<CompilerError> errors = build_error("", messages, "").errors;
    return !errors.empty() && !errors.front().place.file.starts_with('/') &&
           text::opens_with(errors.front().message,
                            {"expected ';' a", "expected '}'", "extraneous closing brace"});
}

std::expected<Executable, BuildError> compile_afresh(const Submission& submission) {
    const SourceFiles all = read_sources(submission);
    const Expected<SourceFile> entry = entry_point(all);
    if (!entry) return std::unexpected(BuildError{text::sentence(entry.error().message)});
    if (entry->language != Language::C && entry->language != Language::Cpp)
        return std::unexpected(BuildError{
            "A browser can build only the source of C and C++. Open this program in Glassbox for Linux."});

    tools().call<void>("clear");
    Facts facts{.tools = text::format("Built {} with {}, and checks of each access to memory.",
                                      files::display(entry->path), compiler_name),
                .start_cost = 2,
                .obeys_fill = true};
    for (const SourceFile& file : all) {
        write_file(file.path.string(), file.contents);
        append(facts.literals, file.literals);
    }
    for (const auto& [name, contents] : stand_in_headers())
        write_file("/usr/glassbox/include/" + name, contents);

    Strings errors;
    for (const Dialect& dialect : dialects_of(*entry)) {
        if (const Compiled compiled = compile_and_link(*entry, all, dialect); !compiled) {
            if (compiled.error().contains("' file not found"))
                return std::unexpected(build_error(compiler_name, compiled.error(),
                                                   "That is neither handed in nor to be had in a browser: "
                                                   "open the whole folder, or use Linux."));
            errors.push_back(compiled.error());
            continue;
        }
        std::optional<Instrumented> program =
            instrument(tools().call<std::string>("read", val("/usr/built/program")));
        if (!program)
            return std::unexpected(
                BuildError{"It uses instructions that Glassbox cannot follow in a browser."});
        facts.symbols = std::make_shared<const Symbols>(std::move(program->symbols));
        const val module = tools().call<val>("load", view_of(program->module.data(), program->module.size()));
        if (module.isString())
            return std::unexpected(
                BuildError{"The browser cannot load it: " + text::printable(module.as<std::string>())});
        return Executable{module, "/" + starting_folder(*entry).string(), std::move(facts)};
    }
    return std::unexpected(
        build_error(compiler_name, *std::ranges::min_element(errors, {}, &std::string::size),
                    std::ranges::all_of(errors, has_bad_syntax)
                        ? ""
                        : "This compiler is stricter than some, so another may accept it."));
}

} // namespace

std::expected<Executable, BuildError> compile(const Submission& submission, Tracing tracing) {
    using Kept = std::optional<std::pair<Submission, std::expected<Executable, BuildError>>>;
    static std::array<Kept, 2> last;
    Kept& own = last.at(std::to_underlying(tracing));
    for (const Kept& kept : last)
        if (kept && kept->first == submission) return (own = kept)->second;
    return own.emplace(submission, compile_afresh(submission)).second;
}

} // namespace glassbox::program
