#include "cli/commands.hpp"
#include "helpers/run_command.hpp"
#include "records/record.hpp"
#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    const GameList games = testing::both_games();
    for (const GameKind* kind : games) {
        const testing::ScratchFolder home;
        const std::string file = (home / "last.glassbox").string();
        const testing::Outcome outcome = testing::run_command(
            cli::play_command(games), {std::string(kind->name), "--seed", "2930", "--record", file},
            std::string(bytes), home);
        require(!has_control_character(outcome.out));
        const RecordOrError record = read_record(testing::contents_of(file), games);
        require(record && record->timeline->game_progress().is_over());
    }
}
