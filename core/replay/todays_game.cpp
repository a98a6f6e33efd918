#include "replay/todays_game.hpp"

#include "support/text/scan.hpp"

namespace glassbox::replay {

Seed seed_of_day(std::time_t moment) {
    // Not every port has <chrono>'s time zones. Only the main thread asks for the date.
    const std::tm date = *std::localtime(&moment); // NOLINT(concurrency-mt-unsafe)
    return static_cast<Seed>(((date.tm_year + 1900) * 10'000) + ((date.tm_mon + 1) * 100) + date.tm_mday);
}

Expected<Seed> read_seed(std::string_view typed, std::string_view name) {
    return text::lower(text::trim(typed)) == "today" ? seed_of_day() : text::parse_seed(typed, name);
}

} // namespace glassbox::replay
