// Java. Its generators are seeded from a clock that the virtual machine also runs by, so no preloaded
// library can stand in for them. Instead, the copy that is compiled calls `inside/Luck.java` where it named
// one of the usual sources of chance. Every line keeps its number. If that copy does not compile, the program
// is compiled as it was written, and luck does not reach it.
#include "grading/linux/languages.hpp"

#include "grading/linux/assets.hpp"
#include "grading/linux/sandbox.hpp"
#include "support/text/format.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <array>

namespace glassbox::grading {
namespace {

using namespace std::chrono_literals;

std::string with_luck(std::string code) {
    static constexpr std::array<std::pair<std::string_view, std::string_view>, 10> stand_ins = {{
        {"new Random()", "new glassbox.Luck()"},
        {"new java.util.Random()", "new glassbox.Luck()"},
        {"Math.random()", "glassbox.Luck.random()"},
        {"ThreadLocalRandom.current()", "glassbox.Luck.current()"},
        {"Collections.shuffle(", "glassbox.Luck.shuffle("},
        {"System.currentTimeMillis()", "glassbox.Luck.currentTimeMillis()"},
        {"System.nanoTime()", "glassbox.Luck.nanoTime()"},
        {"Thread.sleep(", "glassbox.Luck.sleep("},
        {"TimeUnit.MILLISECONDS.sleep(", "glassbox.Luck.sleep("},
        {"TimeUnit.SECONDS.sleep(", "glassbox.Luck.sleepSeconds("},
    }};
    for (const auto& [usual, lucky] : stand_ins) code = replace_all(std::move(code), usual, lucky);
    for (const std::string_view package : {"java.util.concurrent.", "java.util.", "java.lang."})
        code = replace_all(std::move(code), text::format("{}glassbox.", package), "glassbox.");
    return code;
}

struct Outline {
    std::string package; ///< With a full stop after it, unless it is empty.
    std::string public_class;
    std::string main_class;
};

Outline outline_of(const SourceFile& file) {
    std::string spaced = file.code;
    for (const std::string_view mark : {"{", "}", "(", "\""})
        spaced = replace_all(std::move(spaced), mark, text::format(" {} ", mark));
    const std::vector<std::string_view> words = text::split(spaced, " \t\r\n;<");

    Outline outline = {.public_class = file.path.stem(), .main_class = file.path.stem()};
    std::string_view outer_class;
    int depth = 0;
    bool is_public = false;
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const std::string_view word = words[at];
        const std::string_view next = words[at + 1];
        depth += int{word == "{"} - int{word == "}"};
        if (at == 0 && word == "package") outline.package = std::string(next) + '.';
        if (word == "void" && next == "main" && !outer_class.empty()) outline.main_class = outer_class;
        if (depth != 0) continue;
        if (word == "public") is_public = true;
        if (text::is_one_of(word, {"class", "interface", "enum", "record"})) {
            outer_class = next;
            if (std::exchange(is_public, false)) outline.public_class = next;
        }
    }
    return outline;
}

} // namespace

Prepared prepare_java(const SourceFile& entry, const SourceFiles& all, Workspace& workspace) {
    const std::optional<files::Path> javac = find_tool("javac", workspace);
    if (!javac) return lacks("Java compiler", "default-jdk-headless");
    const files::Path classes = workspace.inside("built");
    const Words quick_start = {"-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData",
                               "-XX:ActiveProcessorCount=1", "-Xmx256m"};

    // Each file is put where its package and its public class say, so javac finds just those that are used.
    const auto place_of = [](const SourceFile& file) {
        const Outline outline = outline_of(file);
        return replace_all(outline.package + outline.public_class, ".", "/").insert(0, "tools/java/") +
               ".java";
    };
    const auto compile_copy = [&](bool is_lucky) {
        Expected<void> written = workspace.write("tools/java/glassbox/Luck.java", assets::java_luck());
        const auto put = [&](const SourceFile& file) {
            const std::string code = files::read(workspace.outside("source" / file.path)).value_or("");
            if (written) written = workspace.write(place_of(file), is_lucky ? with_luck(code) : code);
        };
        for (const SourceFile& file : all)
            if (file.language == Language::Java) put(file);
        put(entry); // Last, in case an old copy of it has the same class.
        if (!written)
            return std::expected<void, Setback>(std::unexpect, Outcome::Unknown,
                                                text::sentence(written.error().message));

        Words words = {*javac};
        for (const std::string& flag : quick_start) words.push_back("-J" + flag);
        append(words, {"-proc:none", "-nowarn", "-encoding", "UTF-8", "-d", classes, "-sourcepath",
                       workspace.inside("tools/java"), workspace.inside(place_of(entry))});
        return compile(std::move(words), workspace);
    };
    if (!compile_copy(true))
        if (std::expected<void, Setback> plain = compile_copy(false); !plain) {
            plain.error().detail = replace_all(std::move(plain.error().detail), " java/", " ");
            return std::unexpected(plain.error());
        }

    const Outline outline = outline_of(entry);
    Words words = {javac->parent_path() / "java"};
    append(words, quick_start);
    append(words, {"-cp", classes.string() + ":.", outline.package + outline.main_class});
    return Recipe{.command = {.words = std::move(words), .limits = {.opening = 5s, .reply = 2s}},
                  .detail = text::format("Built {} with javac.", files::display(entry.path)),
                  .renamed = {place_of(entry)},
                  .start_cost = 25,
                  .preloads_luck = false};
}

} // namespace glassbox::grading
