#include "cli/stats.hpp"

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/progress_bar.hpp"
#include "replay/history/history.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {
namespace {

using PastGames = std::span<const stats::PastGame>;
using stats::Aid;

Json to_json(const stats::Tally& tally, const replay::GameKind& kind) {
    Json json{{"played", tally.played}};
    for (const replay::ResultColumn& column : kind.columns)
        json[text::lower(column.title)] = tally.count(column.result);
    json["best_turns"] = tally.best_turns() ? Json(*tally.best_turns()) : nullptr;
    json["mean_turns"] = tally.mean_turns() ? Json(*tally.mean_turns()) : nullptr;
    return json;
}

Json tallies_json(const replay::GameList& games, PastGames past) {
    Json json;
    for (const replay::GameKind* kind : games) {
        json[kind->name] = to_json(stats::tally(past, *kind), *kind);
        json[kind->name]["unaided"] = to_json(stats::tally(past, *kind, Aid::Unaided), *kind);
    }
    return json;
}

void print_tallies(std::ostream& out, const replay::GameList& games, PastGames past) {
    for (const replay::GameKind* kind : games) {
        const auto row = [&](std::string_view label, PastGames among, Aid aid) {
            out << text::format("  {:<16}{}\n", label, describe(stats::tally(among, *kind, aid), *kind));
        };
        out << kind->title << '\n';
        row("All time", past, Aid::Any);
        row("  unaided", past, Aid::Unaided);
        row("Latest sitting", stats::latest_sitting(past), Aid::Any);
        row("  unaided", stats::latest_sitting(past), Aid::Unaided);
    }
}

Expected<stats::History> load(const replay::GameList& games, const Terminal& terminal) {
    Progress progress;
    const ProgressBar bar(terminal, "Reading the history", progress);
    return stats::load_history(terminal.platform.folders().data / stats::history_file_name, games, progress);
}

Exit run(const replay::GameList& games, const Arguments& arguments, const Terminal& terminal) {
    const Expected<stats::History> history = load(games, terminal);
    if (!history) return terminal.fail(history.error());
    if (arguments.has("json")) {
        Json json = tallies_json(games, history->games);
        json["sitting"] = tallies_json(games, stats::latest_sitting(history->games));
        json["unreadable_lines"] = history->unreadable_lines;
        print_json(terminal.out, json);
    } else {
        print_tallies(terminal.out, games, history->games);
    }
    if (history->unreadable_lines > 0) terminal.warn(history->describe_faults());
    return Exit::Done;
}

} // namespace

Command stats_command(const replay::GameList& games) {
    return {.name = "stats",
            .summary = "Prints the statistics",
            .options = common_options({"json"}),
            .examples = {"glassbox stats", "glassbox stats --json"},
            .run = std::bind_front(run, games)};
}

} // namespace glassbox::cli
