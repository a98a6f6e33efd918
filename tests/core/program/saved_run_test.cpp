#include "helpers/utf16.hpp"
#include "program/saved_run.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::program {
namespace {

SavedRun example_run() {
    return {.files = {{"a b/lab.c", "\tputs(\"100%41 \u2019\xff\");\n\nend\n"}, {"words.txt", "x\n"}},
            .start = {.seed = 42, .fill = 0, .library = Library::Msvc},
            .inputs = {"1 2", "", " end%"}};
}

TEST_CASE("A saved run opens whole, as a link and however its file was saved") {
    const SavedRun run = example_run();
    const std::string file = write_run(run);
    for (const std::string& saved :
         {file, "\xEF\xBB\xBF" + text::replace_all(file, "\n", "\r\n"), testing::utf16_little(file),
          "<https://example.edu/g.html#" + write_run_fragment(run) + ">\n"}) {
        REQUIRE(is_meant_as_run(saved));
        const SavedRun read = parse_run(saved).value();
        CHECK((read.files == run.files && read.start == run.start && read.inputs == run.inputs));
    }
}

TEST_CASE("A saved run that is cut off, or names a file outside its folder, is refused") {
    const std::string file = write_run(example_run());
    const std::string link = '#' + write_run_fragment(example_run());
    for (std::size_t length = 0; length + 1 < file.size(); ++length)
        CHECK_FALSE(parse_run(file.substr(0, length)));
    CHECK_FALSE(parse_run(link.substr(0, link.size() - 4)));
    for (const char* name : {"../x.c", "/x.c", "a/../../x.c", "%2E%2E/x.c", "-o.c", ""})
        CHECK_FALSE(parse_run(text::replace_all(file, "words.txt", name)));
}

} // namespace
} // namespace glassbox::program
