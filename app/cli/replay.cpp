#include "cli/replay.hpp"

#include "cli/game_flags.hpp"
#include "cli/json.hpp"
#include "cli/lessons.hpp"
#include "cli/options.hpp"
#include "lessons/lesson.hpp"
#include "support/text.hpp"

namespace glassbox::cli {
namespace {

void print_account(std::ostream& out, const Timeline& timeline) {
    const GameKind& kind = timeline.kind();
    out << kind.title << ", seed " << timeline.seed() << '\n';
    if (!timeline.rules().empty()) out << "Rules: " << text::write_pairs(timeline.rules()) << '\n';
    const bool is_unsolved = timeline.origin() == Origin::Puzzle && !timeline.game_progress().is_over();
    out << (timeline.origin() == Origin::Hand ? "Set up by hand: " : "Set-up: ")
        << (is_unsolved ? "a puzzle" : timeline.describe_setup()) << '\n';
    for (Position position = 1; position <= timeline.last(); ++position) {
        const bool is_turn = timeline.game_progress_at(position).result != Result::Quit;
        out << text::format("{:>4}  {}\n", is_turn ? std::to_string(position) : "",
                            timeline.label_at(position));
    }
    const GameProgress end = timeline.game_progress();
    out << "Result: " << to_string(end.result) << " after " << text::counted(end.turns, kind.turn_noun)
        << '\n';
}

Exit run_replay(const GameList& games, const Tutors& tutors, const Arguments& arguments,
                const Terminal& terminal) {
    const std::expected<Document, Failure> document =
        load_document(games, tutors, arguments.operands.front(), terminal);
    if (!document) return terminal.fail(document.error().error, document.error().status);
    const auto* const record = std::get_if<Record>(&*document);
    if (record == nullptr) {
        const lessons::Lesson& lesson = std::get<lessons::Bookmark>(*document).lesson;
        if (arguments.has("puzzle")) {
            terminal.out << text::write_pairs(puzzle_of(lessons::Scene(lesson.steps.front(), tutors).game()))
                         << '\n';
        } else {
            print_lesson(lesson, tutors, arguments.has("json"), terminal.out);
        }
    } else if (arguments.has("puzzle")) {
        terminal.out << text::write_pairs(puzzle_of(*record->timeline)) << '\n';
    } else if (arguments.has("json")) {
        print_json(terminal.out, state_json(*record->timeline));
    } else {
        print_account(terminal.out, *record->timeline);
    }
    return Exit::Done;
}

} // namespace

Command replay_command(const GameList& games, const Tutors& tutors) {
    std::vector<std::string> examples = game_examples(games, "replay");
    examples.insert(examples.begin(), "glassbox replay hunt.glassbox");
    return {.name = "replay",
            .summary = "Replays a record or a lesson with no window",
            .operand = {Arity::One, "FILE", "a record, a lesson, a link, or - for standard input"},
            .options = joined(
                {common_options({"json"}), {{"puzzle", "", "Print its start as a puzzle line instead"}}}),
            .examples = examples,
            .run = std::bind_front(run_replay, games, tutors)};
}

} // namespace glassbox::cli
