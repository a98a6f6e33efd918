#include "platform/desktop/window_command.hpp"

#include "cli/game_flags.hpp"
#include "cli/options.hpp"
#include "platform/desktop/desktop.hpp"

namespace glassbox::desktop {
namespace {

using cli::Exit;

/// The games that the flags ask for: both with a seed, and otherwise those that a rule is given for.
Expected<std::vector<replay::Record>> games_from_flags(const cli::Arguments& arguments) {
    const Expected<Seed> seed = cli::read_seed(arguments);
    if (!seed) return std::unexpected(seed.error());
    std::vector<replay::Record> games;
    for (const replay::GameKind* kind : replay::game_kinds()) {
        const auto is_given = [&](std::string_view flag) { return arguments.has(flag); };
        if (!is_given("seed") && !is_given(kind->setup_key) &&
            std::ranges::none_of(kind->rule_keys, is_given))
            continue;
        Expected<std::unique_ptr<replay::Timeline>> game = kind->start(*seed, cli::game_flags(arguments));
        if (!game) return std::unexpected(game.error());
        games.push_back({.timeline = *std::move(game)});
    }
    return games;
}

Exit run(const cli::Arguments& arguments, const cli::Terminal& terminal) {
    Expected<std::vector<replay::Record>> games = games_from_flags(arguments);
    if (!games) return terminal.fail(games.error());
    const replay::GameKind* first = games->empty() ? nullptr : &games->front().timeline->kind();
    for (const std::string& file : arguments.operands) {
        if (file != "-" && !file.contains('.') && !file.contains('/') && !files::is_present(file))
            return terminal.fail(
                {files::display(file) + " is neither a command nor a file (see 'glassbox --help')"});
        std::expected<replay::Record, Exit> record = cli::load_record(file, terminal);
        if (!record) return record.error();
        first = &record->timeline->kind();
        games->push_back(*std::move(record));
    }

    const Expected<void> ran =
        run_window({terminal.config_folder, terminal.data_folder}, [&](gui::Workbench& bench) {
            for (replay::Record& game : *games) {
                replay::Controller& controller = bench.controller(game.timeline->kind());
                controller.open(std::move(game));
            }
            if (first != nullptr) bench.show_game(*first);
            bench.set_revealed(arguments.has("reveal"));
        });
    if (ran) return Exit::Done;
    return terminal.fail(
        {ran.error().message +
         ". To play on the console, run 'glassbox play mastermind' or 'glassbox play roadster'"});
}

} // namespace

cli::Command window_command() {
    return {
        .summary =
            "Mastermind and Roadster, two games that you can see inside. With no command, opens the window.",
        .operand = {cli::Arity::Optional, "FILE", "a record to open"},
        .options = cli::shared_options({"seed", "reveal", "pegs", "colours", "rounds", "rng", "secret",
                                        "size", "hunt", "decoys", "layout"}),
        .examples = {"glassbox", "glassbox --seed 2930 --reveal", "glassbox hunt.glassbox"},
        .run = run};
}

} // namespace glassbox::desktop
