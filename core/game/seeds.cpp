#include "game/seeds.hpp"

#include "glassbox/random/pcg32.hpp"
#include "support/text.hpp"

#include <charconv>

namespace glassbox {
namespace {

/// XORs the text with a stream of random bytes, so masking it twice gives it back.
std::string masked(std::string text, unsigned key) {
    constexpr std::uint64_t stream = 13;
    Pcg32 generator(key, stream);
    for (char& c : text) c = static_cast<char>(static_cast<unsigned char>(c) ^ generator.next());
    return text;
}

/// Gives 0 for text that is not hexadecimal. `unscramble` notices that when it scrambles the result again.
unsigned from_hex(std::string_view digits) {
    unsigned value = 0;
    std::from_chars(std::to_address(digits.begin()), std::to_address(digits.end()), value, 16);
    return value;
}

} // namespace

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

std::string scramble(std::string_view setup) {
    // The key comes from the set-up, so that two which are alike look nothing alike.
    const unsigned key = text::fnv1a(setup) & 0xFFFFU;
    std::string puzzle = text::format("{:04x}", key);
    for (const unsigned char byte : masked(std::string(setup), key))
        puzzle += text::format("{:02x}", unsigned{byte});
    return puzzle;
}

Expected<std::string> unscramble(std::string_view puzzle) {
    constexpr std::size_t key_digits = 4;
    std::string bytes;
    for (std::size_t at = key_digits; at < puzzle.size(); at += 2)
        bytes += static_cast<char>(from_hex(puzzle.substr(at, 2)));
    std::string setup = masked(bytes, from_hex(puzzle.substr(0, key_digits)));
    if (scramble(setup) == text::lower(puzzle)) return setup;
    return refuse(text::format("puzzle {} is mistyped or cut off", text::quote(puzzle)));
}

} // namespace glassbox
