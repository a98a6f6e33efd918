#pragma once

#include "helpers/both_games.hpp"
#include "history/controller.hpp"

#include <stdexcept>

namespace glassbox::testing {

/// The game that a record describes, with its cursor at the end. A refusal fails the test.
[[nodiscard]] inline std::unique_ptr<Timeline> recorded_game(std::string_view record) {
    RecordOrError read = read_record(record, testing::both_games());
    if (!read) throw std::invalid_argument(read.error().cause.message);
    return std::move(read->timeline);
}

} // namespace glassbox::testing
