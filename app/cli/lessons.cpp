#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "lessons/library.hpp"

namespace glassbox::cli {
namespace {

using lessons::BuiltIn;

Exit run_lessons(const Arguments& arguments, const Terminal& terminal) {
    std::span<const BuiltIn> listed = lessons::built_in();
    const bool is_named = !arguments.operands.empty();
    if (is_named) {
        const Expected<const BuiltIn*> found = lessons::find_built_in(arguments.operands.front());
        if (!found) return terminal.fail(found.error());
        listed = {*found, 1};
    }
    Json all = Json::array();
    for (const BuiltIn& lesson : listed) {
        all.push_back({{"name", lesson.name}, {"title", lesson.title()}});
        if (is_named) all.back()["text"] = lesson.text;
        if (!arguments.has("json"))
            terminal.out << (is_named ? std::string(lesson.text)
                                      : text::format("{:<11}{}\n", lesson.name, lesson.title()));
    }
    if (arguments.has("json")) print_json(terminal.out, {{"lessons", std::move(all)}});
    return Exit::Done;
}

} // namespace

Command lessons_command() {
    return {.name = "lessons",
            .summary = "Lists the built-in lessons, or prints one as a file to edit",
            .operand = {Arity::Optional, "NAME", "a built-in lesson"},
            .options = common_options({"json"}),
            .examples = {"glassbox lessons", "glassbox lessons repeats > mine.glassbox"},
            .run = run_lessons};
}

} // namespace glassbox::cli
