#pragma once

#include "glassbox/game.hpp"

#include <chrono>
#include <string>
#include <string_view>

namespace glassbox::text {

using Time = std::chrono::sys_seconds;

/// In UTC, as in "2026-12-25T09:30:00Z".
[[nodiscard]] std::string write_time(Time time);

/// Reads that form. The seconds, or the whole time of day, may be left out.
[[nodiscard]] Expected<Time> parse_time(std::string_view name, std::string_view written);

} // namespace glassbox::text
