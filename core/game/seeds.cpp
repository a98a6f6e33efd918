#include "game/seeds.hpp"

#include "support/text.hpp"

namespace glassbox {

void search_seeds(SeedRange range, const SeedTest& passes, const std::function<bool(Seed)>& found,
                  Progress& progress) {
    constexpr std::uint64_t report_interval = 256;
    const double count = static_cast<double>(range.to - range.from) + 1;
    // Wider than a seed, so that the highest seed can end the loop.
    for (std::uint64_t seed = range.from; seed <= range.to; ++seed) {
        if (seed % report_interval == 0) {
            if (progress.cancelled()) return;
            progress.report(static_cast<double>(seed - range.from) / count);
        }
        if (passes(static_cast<Seed>(seed)) && !found(static_cast<Seed>(seed))) return;
    }
}

Seed seed_of_day(std::time_t moment) {
    // Not every port has <chrono>'s time zones. Only the main thread asks for the date.
    const std::tm date = *std::localtime(&moment); // NOLINT(concurrency-mt-unsafe)
    return static_cast<Seed>(((date.tm_year + 1900) * 10'000) + ((date.tm_mon + 1) * 100) + date.tm_mday);
}

Expected<Seed> read_seed(std::string_view typed, std::string_view name) {
    return text::lower(text::trim(typed)) == "today" ? seed_of_day() : text::parse_seed(typed, name);
}

} // namespace glassbox
