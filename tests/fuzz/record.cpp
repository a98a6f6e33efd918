#include "replay/records/record.hpp"

#include "replay/records/message.hpp"
#include "target.hpp"

#include <tuple>

void glassbox::fuzz::try_input(std::string_view bytes) {
    const std::expected<replay::Record, replay::RecordError> record =
        replay::read_record(bytes, testing::both_games());
    std::ignore = replay::is_meant_as_record(bytes, testing::both_games());
    if (!record) return require_tidy(record.error().cause);

    const replay::Timeline& game = *record->timeline;
    const std::string written = replay::write_record(game, record->remarks);
    const std::expected<replay::Record, replay::RecordError> again =
        replay::read_record(written, testing::both_games());
    require(again && replay::write_record(*again->timeline, again->remarks) == written);
    for (int draw = 0; draw < game.draws_until(game.last()); ++draw)
        require(!game.draw(draw).meaning.empty());
    for (replay::Position position = 0; position <= game.last(); ++position)
        require(!game.label_at(position).empty());
}
