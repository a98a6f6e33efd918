#pragma once

#include "helpers/both_games.hpp"
#include "replay/play/controller.hpp"

#include <stdexcept>

namespace glassbox::testing {

/// The game that a record describes, with its cursor at the end. A refusal fails the test.
[[nodiscard]] inline std::unique_ptr<replay::Timeline> recorded_game(std::string_view record) {
    std::expected<replay::Record, replay::RecordError> read =
        replay::read_record(record, testing::both_games());
    if (!read) throw std::invalid_argument(read.error().cause.message);
    return std::move(read->timeline);
}

/// For a controller whose score does not matter.
[[nodiscard]] inline replay::Counting no_counting() {
    return {.count = [](const replay::Timeline&, const replay::GameStatus&) {},
            .take_back = [](replay::GameId) {}};
}

} // namespace glassbox::testing
