#include "cli/stats.hpp"

#include "cli/console/front_end.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/progress_bar.hpp"
#include "replay/history/history.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {
namespace {

using Games = std::span<const stats::PastGame>;
using stats::Aid;

Json tallies_json(Games games) {
    Json json;
    for (const replay::GameKind* kind : replay::game_kinds()) {
        const console::FrontEnd& front_end = console::front_end_of(*kind);
        json[kind->name] = front_end.tally_json(stats::tally(games, *kind));
        json[kind->name]["unaided"] = front_end.tally_json(stats::tally(games, *kind, Aid::Unaided));
    }
    return json;
}

void print_tallies(std::ostream& out, Games games) {
    for (const replay::GameKind* kind : replay::game_kinds()) {
        const auto row = [&](std::string_view label, Games among, Aid aid) {
            out << text::format("  {:<16}{}\n", label,
                                console::front_end_of(*kind).describe(stats::tally(among, *kind, aid)));
        };
        out << kind->title << '\n';
        row("All time", games, Aid::Any);
        row("  unaided", games, Aid::Unaided);
        row("Latest sitting", stats::latest_sitting(games), Aid::Any);
        row("  unaided", stats::latest_sitting(games), Aid::Unaided);
    }
}

Expected<stats::History> load(const Terminal& terminal) {
    Progress progress;
    const ProgressBar bar(terminal, "Reading the history", progress);
    return stats::load_history(terminal.data_folder / stats::history_file_name, progress);
}

Exit run(const Arguments& arguments, const Terminal& terminal) {
    const Expected<stats::History> history = load(terminal);
    if (!history) return terminal.fail(history.error());
    if (arguments.has("json")) {
        Json json = tallies_json(history->games);
        json["sitting"] = tallies_json(stats::latest_sitting(history->games));
        json["unreadable_lines"] = history->unreadable_lines;
        print_json(terminal.out, json);
    } else {
        print_tallies(terminal.out, history->games);
    }
    if (history->unreadable_lines > 0) terminal.warn(history->describe_faults());
    return Exit::Done;
}

} // namespace

Command stats_command() {
    return {.name = "stats",
            .summary = "Prints the statistics",
            .options = shared_options({"json"}),
            .examples = {"glassbox stats", "glassbox stats --json"},
            .run = run};
}

} // namespace glassbox::cli
