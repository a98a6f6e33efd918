#include "cli/stats.hpp"

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/progress_bar.hpp"
#include "replay/history/history.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {
namespace {

using stats::Aid;
using stats::GameLog;

Json to_json(const stats::Tally& tally, const replay::GameKind& kind) {
    Json json{{"played", tally.played}};
    for (const replay::ResultColumn& column : kind.columns)
        json[text::lower(column.title)] = tally.count(column.result);
    json["best_turns"] = tally.best_turns() ? Json(*tally.best_turns()) : nullptr;
    json["mean_turns"] = tally.mean_turns() ? Json(*tally.mean_turns()) : nullptr;
    return json;
}

Json tallies_json(const replay::GameList& games, const GameLog& past) {
    Json json;
    for (const replay::GameKind* kind : games) {
        json[kind->name] = to_json(past.tally(*kind), *kind);
        json[kind->name]["unaided"] = to_json(past.tally(*kind, Aid::Unaided), *kind);
    }
    return json;
}

void print_tallies(std::ostream& out, const replay::GameList& games, const GameLog& past,
                   const GameLog& sitting) {
    for (const replay::GameKind* kind : games) {
        const auto row = [&](std::string_view label, const GameLog& among, Aid aid) {
            out << text::format("  {:<16}{}\n", label, describe(among.tally(*kind, aid), *kind));
        };
        out << kind->title << '\n';
        row("All time", past, Aid::Any);
        row("  unaided", past, Aid::Unaided);
        row("Latest sitting", sitting, Aid::Any);
        row("  unaided", sitting, Aid::Unaided);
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
    const GameLog sitting = history->log().latest_sitting();
    if (arguments.has("json")) {
        Json json = tallies_json(games, history->log());
        json["sitting"] = tallies_json(games, sitting);
        json["unreadable_lines"] = history->unreadable_lines();
        print_json(terminal.out, json);
    } else {
        print_tallies(terminal.out, games, history->log(), sitting);
    }
    if (history->unreadable_lines() > 0) terminal.warn(history->describe_faults());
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
