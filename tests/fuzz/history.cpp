#include "history/history.hpp"

#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    const Progress progress;
    const GameList games = testing::both_games();
    stats::History history;
    history.apply({.added = stats::parse_history(bytes, games, progress)});
    if (history.unreadable_lines() > 0) require_tidy({history.describe_faults()});

    const stats::GameLog& log = history.log();
    int counted = 0;
    for (const GameKind* kind : games) counted += log.tally(*kind).played;
    require(counted == std::ssize(log.games()));
    require(log.since_last_pause().games().empty() == log.games().empty());
    for (const stats::PastGame& game : log.games()) require(read_record(game.record, games).has_value());
}
