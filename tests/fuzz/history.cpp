#include "replay/history/history.hpp"

#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    Progress progress;
    const stats::History history = stats::parse_history(bytes, testing::both_games(), progress);
    if (history.unreadable_lines > 0) require_tidy({history.describe_faults()});

    int counted = 0;
    for (const replay::GameKind* kind : testing::both_games())
        counted += stats::tally(history.games, *kind).played;
    require(counted == std::ssize(history.games));
    require(stats::latest_sitting(history.games).empty() == history.games.empty());
    for (const stats::PastGame& game : history.games)
        require(replay::read_record(game.record, testing::both_games()).has_value());
}
