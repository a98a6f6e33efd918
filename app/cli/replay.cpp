#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "lessons/lesson.hpp"
#include "records/link.hpp"
#include "records/word.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace glassbox::cli {
namespace {

using lessons::Question;
using lessons::Scene;
using lessons::Step;

/// A program that has not been run leaves its question with no answer.
Scene::Quiz solved(Scene& scene, const Question& question) {
    Scene::Quiz quiz = scene.quiz(question).value_or(Scene::Quiz{.choices = question.choices});
    Progress progress;
    if (question.kind == Question::Kind::Move)
        quiz.answer = scene.tutor().suggest_move(scene.game(), progress).value_or(Comment{}).text;
    return quiz;
}

Json step_json(const Step& step, Scene& scene) {
    Json json{{"record", step.record}, {"turn", step.stop.turn}, {"show", scene.all_shown(step)},
              {"marks", step.marks},   {"note", step.note},      {"question", nullptr}};
    if (step.program) json["program"] = {{"source", step.program->source}, {"at", step.stop.text()}};
    if (step.question.kind == Question::Kind::None) return json;
    const Scene::Quiz quiz = solved(scene, step.question);
    json["question"] = {{"text", step.question.text},
                        {"choices", quiz.choices},
                        {"answer", quiz.answer},
                        {"why", step.question.why}};
    return json;
}

void print_step(const Step& step, Scene& scene, std::ostream& out) {
    const auto say = [&](std::string_view opening, std::string_view words) {
        if (!words.empty()) out << "   " << opening << text::replace_all(words, "\n", "\n   ") << '\n';
    };
    if (step.program) {
        out << "Program, " << step.stop.text();
        if (step.stop.line > 0)
            out << ": "
                << text::trim(lessons::Passage{.code = step.program->source}.lines().at(step.stop.line - 1));
        out << '\n';
    } else {
        const Timeline& game = scene.game();
        out << text::format("{}, {}: {}\n", game.kind().title, step.stop.text(),
                            game.label_at(step.stop.turn));
    }
    say("Shows: ", lessons::listed(scene.all_shown(step)));
    say("Marks: ", lessons::listed(step.marks));
    for (const std::string& paragraph : step.note) say("", paragraph);
    const Scene::Quiz quiz = solved(scene, step.question);
    say("Question: ", step.question.text);
    say("", quiz.prompt);
    for (const std::string& choice : step.question.choices) say("- ", choice);
    say("Answer: ", quiz.answer);
    say("Why: ", step.question.why);
}

/// Retells every step, with the answers that the engine or the program's run gives.
Exit print_lesson(const lessons::Lesson& lesson, const Tutors& tutors, const Arguments& arguments,
                  const Terminal& terminal) {
    const bool as_json = arguments.has("json");
    Json json =
        lesson.steps.back().program ? Json::object() : state_json(Scene(lesson.steps.back(), tutors).game());
    json["title"] = lesson.title;
    if (!as_json) terminal.out << lesson.title << '\n';
    Exit status = Exit::Done;
    std::optional<lessons::Example> example;
    std::shared_ptr<const program::Trace> run;
    for (int number = 0; const Step& step : lesson.steps) {
        const std::string place = text::format("step {}: ", ++number);
        if (step.program && std::exchange(example, step.program) != step.program) {
            run = lessons::recorded_run(*example);
            if (arguments.has("run")) {
                Expected<program::Trace> fresh = lessons::run_example(*example);
                if (!fresh) return terminal.fail({place + fresh.error().message});
                run = std::make_shared<const program::Trace>(*std::move(fresh));
            }
            if (!run)
                terminal.warn(place + "add --run to run this program in the sandbox and check its steps");
        }
        Scene scene(step, tutors, step.program ? run : nullptr);
        if (step.program && run) {
            const Expected<Scene::Quiz> quiz = scene.step_of_run().and_then(
                [&](program::StepNumber /*found*/) { return scene.quiz(step.question); });
            if (!quiz) status = terminal.fail({place + quiz.error().message}, Exit::CheckFailed);
        }
        if (as_json) {
            json["steps"].push_back(step_json(step, scene));
        } else {
            print_step(step, scene, terminal.out << '\n' << number << ". ");
        }
    }
    if (as_json) print_json(terminal.out, json);
    return status;
}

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
    const Record* const record = std::get_if<Record>(&*document);
    const lessons::Bookmark* const opened = std::get_if<lessons::Bookmark>(&*document);
    if (arguments.has("hand-in")) {
        if (arguments.has("puzzle") || arguments.has("json"))
            return terminal.fail({"--hand-in goes with neither --puzzle nor --json"});
        if (record == nullptr) return terminal.fail({"this is a lesson, and only a game can be handed in"});
        const Timeline& game = *record->timeline;
        const std::optional<std::string> name = arguments.value("name");
        const std::string word =
            write_word(name ? clean_name(text::decode(*name)) : record->metadata.name,
                       record_until(game, game.last(), {.assisted = record->metadata.assisted}));
        if (word.size() >= files::max_text_bytes)
            return terminal.fail({"the hand-in would be larger than the limit of 1 MiB"});
        terminal.out << word << '\n';
    } else if (arguments.has("name")) {
        return terminal.fail({"--name needs --hand-in"});
    } else if (arguments.has("puzzle")) {
        if (opened != nullptr && opened->lesson.steps.front().program)
            return terminal.fail({"this lesson starts with a program, which makes no puzzle"});
        const text::Pairs puzzle = record != nullptr
                                       ? puzzle_of(*record->timeline)
                                       : puzzle_of(Scene(opened->lesson.steps.front(), tutors).game());
        terminal.out << text::write_pairs(puzzle) << '\n';
    } else if (opened != nullptr) {
        return print_lesson(opened->lesson, tutors, arguments, terminal);
    } else if (arguments.has("json")) {
        print_json(terminal.out, state_json(*record->timeline));
    } else {
        print_account(terminal.out, *record->timeline);
    }
    return Exit::Done;
}

} // namespace

std::expected<Document, Failure> load_document(const GameList& games, const Tutors& tutors,
                                               const std::string& file, const Terminal& terminal) {
    const bool is_link = (has_link(file) || lessons::is_meant_as_lesson(file)) && files::size_of(file) == 0;
    const Expected<std::string> bytes = is_link ? file : terminal.read(file);
    if (!bytes) return std::unexpected(Failure{bytes.error()});
    std::string name = file == "-" ? "standard input" : files::display(file);
    if (is_link) name = "the link";
    const auto failure = [&](const Error& cause, Exit status) {
        return std::unexpected(Failure{{name + ": " + cause.message}, status});
    };
    if (lessons::is_meant_as_lesson(*bytes)) {
        Expected<lessons::Bookmark> lesson = lessons::read_lesson_or_link(*bytes, tutors);
        if (!lesson) return failure(lesson.error(), Exit::BadInput);
        return *std::move(lesson);
    }
    RecordOrError record = read_record(*bytes, games);
    if (!record)
        return failure(record.error().cause, record.error().false_claim ? Exit::CheckFailed : Exit::BadInput);
    if (!text::is_unicode(*bytes)) terminal.warn(name + " is not UTF-8: save it as UTF-8");
    return *std::move(record);
}

Command replay_command(const GameList& games, const Tutors& tutors) {
    std::vector<std::string> examples = game_examples(games, "replay");
    examples.insert(examples.begin(), "glassbox replay hunt.glassbox");
    return {.name = "replay",
            .summary = "Replays a record or a lesson with no window",
            .operand = {Arity::One, "FILE", "a record, a hand-in, a lesson, a link, or - for standard input"},
            .options = joined({common_options({"json"}),
                               {{"puzzle", "", "Print its start as a puzzle line instead"},
                                {"hand-in", "", "Print the game and its player's name as one word instead"},
                                {"name", "NAME", "The name for --hand-in, in place of the record's"},
                                {"run", "", "Build and run a lesson's programs in the sandbox"}}}),
            .examples = examples,
            .run = std::bind_front(run_replay, games, tutors)};
}

} // namespace glassbox::cli
