#include "platform/desktop/window_command.hpp"

#include "cli/game_flags.hpp"
#include "cli/options.hpp"
#include "platform/desktop/main_loop.hpp"

namespace glassbox::desktop {
namespace {

using cli::Exit;

/// The games that the flags ask for: both with a seed, and otherwise those that a rule is given for.
Expected<std::vector<replay::Record>> games_from_flags(const replay::GameList& kinds,
                                                       const cli::Arguments& arguments) {
    const Expected<Seed> seed = cli::read_seed(arguments);
    if (!seed) return std::unexpected(seed.error());
    const text::Pairs flags = cli::as_pairs(arguments);
    std::vector<replay::Record> games;
    for (const replay::GameKind* kind : kinds) {
        const auto is_for_it = [&](const text::Pair& flag) {
            return flag.key == "seed" || kind->setting(flag.key) != nullptr;
        };
        if (std::ranges::none_of(flags, is_for_it)) continue;
        Expected<std::unique_ptr<replay::Timeline>> game = kind->start(*seed, flags);
        if (!game) return std::unexpected(game.error());
        games.push_back({.timeline = *std::move(game)});
    }
    return games;
}

Exit run(const gui::GameEntries& entries, const cli::Arguments& arguments, const cli::Terminal& terminal) {
    const replay::GameList kinds = gui::kinds_of(entries);
    Expected<std::vector<replay::Record>> games = games_from_flags(kinds, arguments);
    if (!games) return terminal.fail(games.error());
    const replay::GameKind* first = games->empty() ? nullptr : &games->front().timeline->kind();
    std::optional<Error> refusal;
    Exit status = Exit::Done;
    for (const std::string& file : arguments.operands) {
        if (file != "-" && !file.contains('.') && !file.contains('/') && !files::is_present(file))
            return terminal.fail(
                {files::display(file) + " is neither a command nor a file (see 'glassbox --help')"});
        std::expected<replay::Record, cli::Failure> record = cli::load_record(kinds, file, terminal);
        if (record) {
            first = &record->timeline->kind();
            games->push_back(*std::move(record));
            continue;
        }
        refusal = record.error().error;
        status = terminal.fail(*refusal, record.error().status);
        // With no terminal, as from a file manager, only the window can say what is wrong.
        if (terminal.typed_input || terminal.progress_bars || file == "-") return status;
    }

    const Expected<void> ran = run_window(entries, terminal.platform, [&](gui::Workbench& bench) {
        for (replay::Record& game : *games) {
            replay::Controller& controller = bench.games.controller(game.timeline->kind());
            controller.open(std::move(game));
        }
        if (first != nullptr) bench.desk.show_game(*first);
        bench.desk.set_revealed(arguments.has("reveal"));
        if (refusal) bench.notices.report(std::unexpected(*refusal));
    });
    if (ran || refusal) return status;
    return terminal.fail(
        {ran.error().message + ". To play on the console, run " + list_names(kinds, "'glassbox play ", "'")});
}

} // namespace

cli::Command window_command(const gui::GameEntries& games) {
    return {.summary = "Programming games that you can see inside. With no command, opens the window.",
            .operand = {cli::Arity::Optional, "FILE", "a record to open"},
            .options = cli::joined({cli::common_options({"seed", "reveal"}),
                                    cli::game_options(gui::kinds_of(games), cli::GameFlags::RulesAndSetup)}),
            .examples = {"glassbox", "glassbox --seed 2930 --reveal", "glassbox hunt.glassbox"},
            .run = std::bind_front(run, games)};
}

} // namespace glassbox::desktop
