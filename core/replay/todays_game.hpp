#pragma once

#include "glassbox/game.hpp"

#include <ctime>
#include <string_view>

namespace glassbox::replay {

/// The local date as a number: 20261225 on 25 December 2026. Everyone in a class gets the same game.
[[nodiscard]] Seed seed_of_day(std::time_t moment = std::time(nullptr));

/// A seed as a person may type it: a number, or "today". Records hold only the number.
[[nodiscard]] Expected<Seed> read_seed(std::string_view typed, std::string_view name = "seed");

} // namespace glassbox::replay
