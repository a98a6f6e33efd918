#include "cli/window.hpp"

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "marking/download.hpp"
#include "program/saved_run.hpp"
#include "records/link.hpp"
#include "results/results.hpp"

#include <algorithm>

namespace glassbox::cli {
namespace {

/// The games that the flags ask for: all with a seed, and otherwise those that a level or a rule is for.
Expected<std::vector<Record>> games_from_flags(const GameList& kinds, const Arguments& arguments) {
    const Expected<Seed> seed = read_seed(arguments);
    if (!seed) return std::unexpected(seed.error());
    const Expected<GameList> with_level = games_with_level(kinds, arguments);
    if (!with_level) return std::unexpected(with_level.error());
    std::vector<Record> games;
    for (const GameKind* kind : kinds) {
        text::Pairs flags = as_pairs(arguments);
        const auto is_level = [](const text::Pair& flag) { return flag.key == level_key; };
        if (!std::ranges::contains(*with_level, kind)) std::erase_if(flags, is_level);
        const auto is_for_it = [&](const text::Pair& flag) {
            return flag.key == "seed" || is_level(flag) || kind->setting(flag.key) != nullptr;
        };
        if (std::ranges::none_of(flags, is_for_it)) continue;
        Expected<std::unique_ptr<Timeline>> game = kind->start(*seed, flags);
        if (!game) return std::unexpected(game.error());
        // The first is shown in front, and that should be the game that was given a level.
        const bool leads = with_level->size() < kinds.size() && kind == with_level->front();
        games.insert(leads ? games.begin() : games.end(), {.timeline = *std::move(game)});
    }
    return games;
}

void add(Opening& opening, Document document) {
    if (Record* const record = std::get_if<Record>(&document)) {
        opening.in_front = &record->timeline->kind();
        opening.games.push_back(std::move(*record));
    } else {
        opening.lesson = std::get<lessons::Bookmark>(std::move(document));
    }
}

/// For a student's program, a saved run or a class's hand-ins. Empty for anything else.
std::optional<Expected<Opening>> other_opening(const std::string& operand, const GameList& games,
                                               const Arguments& arguments) {
    const std::string bytes = program::is_meant_as_run(operand) ? operand : files::read(operand).value_or("");
    if (program::is_meant_as_run(bytes)) return Opening{.saved_run = bytes};
    if (!lessons::is_meant_as_lesson(bytes) && files::is_present(operand) &&
        results::is_class(operand, games))
        return Opening{.hand_ins = operand};
    if (!program::is_submission(operand)) return std::nullopt;
    if (marking::list_hand_ins({&operand, 1}).hand_ins.size() > 1) return Opening{.hand_ins = operand};
    if (const Expected<program::Submission> source = program::read_submission(operand);
        !source || source->empty())
        return files::cannot("open", operand,
                             source ? "the folder holds no program" : source.error().message);
    Opening opening{.program = operand, .start = {.fill = program::telltale_fill}};
    return text::store(opening.start.seed, read_seed(arguments))
        .and_then([&] {
            return program::set_start(opening.start, "--rng", arguments.value("rng").value_or("glibc"));
        })
        .transform([&] { return std::move(opening); });
}

Exit run_window(const Tutors& tutors, const WindowOpener& open_window, const Arguments& arguments,
                const Terminal& terminal) {
    if (std::optional<Expected<Opening>> own =
            arguments.operands.empty()
                ? std::nullopt
                : other_opening(arguments.operands.front(), tutors.kinds(), arguments)) {
        const Expected<void> ran = std::move(*own).and_then(open_window);
        return ran ? Exit::Done : terminal.fail(ran.error());
    }
    const GameList& kinds = tutors.kinds();
    Expected<std::vector<Record>> games = games_from_flags(kinds, arguments);
    if (!games) return terminal.fail(games.error());
    Opening opening{.games = *std::move(games), .reveal = arguments.has("reveal")};
    if (!opening.games.empty()) opening.in_front = &opening.games.front().timeline->kind();
    Exit status = Exit::Done;
    for (const std::string& file : arguments.operands) {
        if (file != "-" && !file.contains('.') && !file.contains('/') && !has_link(file) &&
            !files::is_present(file))
            return terminal.fail(
                {files::display(file) + " is neither a command nor a file (see 'glassbox --help')"});
        std::expected<Document, Failure> document = load_document(kinds, tutors, file, terminal);
        if (document) {
            add(opening, *std::move(document));
            continue;
        }
        opening.refusal = document.error().error;
        status = terminal.fail(*opening.refusal, document.error().status);
        // With no terminal, as from a file manager, only the window can say what is wrong.
        if (terminal.typed_input || terminal.progress_bars || file == "-") return status;
    }

    const Expected<void> ran = open_window(std::move(opening));
    if (ran || status != Exit::Done) return status;
    return terminal.fail(
        {ran.error().message + ". To play on the console, run " + list_names(kinds, "'glassbox play ", "'")});
}

} // namespace

Command window_command(const Tutors& tutors, WindowOpener open_window) {
    return {.summary = "Programming games that you can see inside. With no command, opens the window.",
            .operand =
                {Arity::Optional, "FILE",
                 "a record, a lesson, your own program, a saved run, a link or a class's hand-ins to open"},
            .options = joined(
                {common_options({"seed", "reveal"}), game_options(tutors.kinds(), GameFlags::RulesAndSetup)}),
            .examples = {"glassbox", "glassbox --seed 2930 --reveal", "glassbox --level hunted",
                         "glassbox hunt.glassbox", "glassbox lab.cpp --seed 42 --rng msvc"},
            .run = std::bind_front(run_window, tutors, std::move(open_window))};
}

} // namespace glassbox::cli
