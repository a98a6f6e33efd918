#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "history/history.hpp"
#include "support/text.hpp"

namespace glassbox::cli {
namespace {

using stats::Aid;
using stats::GameLog;

Json to_json(const stats::Tally& tally, const GameKind& kind) {
    Json json{{"played", tally.played}};
    for (const ResultColumn& column : kind.columns)
        json[text::lower(column.title)] = tally.count(column.result);
    json["best_turns"] = tally.best_turns() ? Json(*tally.best_turns()) : nullptr;
    json["mean_turns"] = tally.mean_turns() ? Json(*tally.mean_turns()) : nullptr;
    return json;
}

/// The level that `--level` names; null for all of them.
const Level* chosen_level(const GameKind& kind, const Arguments& arguments) {
    return find_level(kind, arguments.value(level_key).value_or("")).value_or(nullptr);
}

Json level_json(const GameKind& kind, const Level* level, const GameLog& past) {
    Json json = to_json(past.tally(kind, Aid::Any, level), kind);
    json["unaided"] = to_json(past.tally(kind, Aid::Unaided, level), kind);
    if (level != nullptr) json["streak"] = past.streak(kind, *level);
    return json;
}

Json tallies_json(const GameList& games, const Arguments& arguments, const GameLog& past) {
    Json json;
    for (const GameKind* kind : games) {
        const Level* chosen = chosen_level(*kind, arguments);
        json[kind->name] = level_json(*kind, chosen, past);
        if (chosen != nullptr) continue;
        for (const Level* level : levels_and_custom(*kind))
            json[kind->name]["levels"][level->name] = level_json(*kind, level, past);
    }
    return json;
}

void print_tallies(std::ostream& out, const GameKind& kind, const Level* chosen, const GameLog& past,
                   const GameLog& recent) {
    const auto row = [&](std::string_view label, const stats::Tally& tally) {
        out << text::format("  {:<16}{}\n", label, describe(tally, kind));
    };
    out << kind.title << (chosen == nullptr ? "" : text::format(", {}", chosen->name)) << '\n';
    row("All time", past.tally(kind, Aid::Any, chosen));
    row("  unaided", past.tally(kind, Aid::Unaided, chosen));
    row("Latest sitting", recent.tally(kind, Aid::Any, chosen));
    row("  unaided", recent.tally(kind, Aid::Unaided, chosen));
    if (chosen != nullptr) return;
    for (const Level* level : levels_and_custom(kind)) {
        const stats::Tally& tally = past.tally(kind, Aid::Any, level);
        // The only level that was played would just repeat the first row.
        if (tally.played > 0 && tally.played < past.tally(kind).played) row(level->title, tally);
    }
}

Expected<stats::History> load(const GameList& games, const Terminal& terminal) {
    Progress progress;
    const ProgressBar bar(terminal, "Reading the history", progress);
    return stats::load_history(terminal.platform.folders().data / stats::history_file_name, games, progress);
}

Exit run_stats(const GameList& games, const Arguments& arguments, const Terminal& terminal) {
    const Expected<GameList> shown = games_with_level(games, arguments);
    if (!shown) return terminal.fail(shown.error());
    const Expected<stats::History> history = load(games, terminal);
    if (!history) return terminal.fail(history.error());
    const GameLog recent = history->log().since_last_pause();
    if (arguments.has("json")) {
        Json json = tallies_json(*shown, arguments, history->log());
        json["sitting"] = tallies_json(*shown, arguments, recent);
        json["unreadable_lines"] = history->unreadable_lines();
        print_json(terminal.out, json);
    } else {
        for (const GameKind* kind : *shown)
            print_tallies(terminal.out, *kind, chosen_level(*kind, arguments), history->log(), recent);
    }
    if (history->unreadable_lines() > 0) terminal.warn(history->describe_faults());
    return Exit::Done;
}

} // namespace

Command stats_command(const GameList& games) {
    return {.name = "stats",
            .summary = "Prints the statistics",
            .options = joined({{level_option(games)}, common_options({"json"})}),
            .examples = {"glassbox stats", "glassbox stats --level hunted --json"},
            .run = std::bind_front(run_stats, games)};
}

} // namespace glassbox::cli
