#include "records/record.hpp"

#include "records/message.hpp"
#include "target.hpp"

#include <tuple>

void glassbox::fuzz::try_input(std::string_view bytes) {
    const RecordOrError record = read_record(bytes, testing::both_games());
    std::ignore = is_meant_as_record(bytes, testing::both_games());
    if (!record) return require_tidy(record.error().cause);

    const Timeline& game = *record->timeline;
    const std::string written = write_record(game, record->metadata);
    const RecordOrError again = read_record(written, testing::both_games());
    require(again && write_record(*again->timeline, again->metadata) == written);
    for (int draw = 0; draw < game.draws_until(game.last()); ++draw)
        require(!game.draw(draw).meaning.empty());
    for (Position position = 0; position <= game.last(); ++position)
        require(!game.label_at(position).empty());
}
