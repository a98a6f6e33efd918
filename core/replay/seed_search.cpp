#include "replay/seed_search.hpp"

namespace glassbox::replay {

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

} // namespace glassbox::replay
