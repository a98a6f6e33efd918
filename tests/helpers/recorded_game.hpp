#pragma once

#include "helpers/both_games.hpp"
#include "replay/records/record.hpp"

#include <stdexcept>

namespace glassbox::testing {

/// The game that a record describes, with its cursor at the end. A refusal fails the test.
[[nodiscard]] inline std::unique_ptr<replay::Timeline> recorded_game(std::string_view record) {
    std::expected<replay::Record, replay::RecordError> read =
        replay::read_record(record, testing::both_games());
    if (!read) throw std::invalid_argument(read.error().cause.message);
    return std::move(read->timeline);
}

} // namespace glassbox::testing
