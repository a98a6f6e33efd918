#include "cli/options.hpp"

#include "support/progress.hpp"
#include "support/workers.hpp"

#include <algorithm>
#include <stdexcept>

namespace glassbox::cli {

std::vector<Option> shared_options(std::initializer_list<std::string_view> names,
                                   std::vector<Option> further) {
    const std::vector<Option> known{
        {"seed", "N", "The seed, from 0 to 4294967295"},
        {"json", "", "Print JSON"},
        {"threads", "N", "Threads to use, 1 to 64 (default: one a core); results are the same"},
        {"reveal", "", "Show the hidden state; the game counts as assisted"},
        {"pegs", "N", "Mastermind: digits in the code, 2 to 6 (default 4)"},
        {"colours", "N", "Mastermind: the highest digit, 2 to 9 (default 6)"},
        {"rounds", "N", "Mastermind: a round limit, 1 to 99 (default none)"},
        {"rng", "NAME", "Mastermind: pcg32 (default), or the rand() of glibc, msvc or macos"},
        {"secret", "CODE", "Mastermind: the secret, such as 6332"},
        {"size", "N", "Roadster: the room's side, 9 to 25 (default 15)"},
        {"hunt", "N", "Roadster: how often Elon heads for you, 0 to 100 (default 0)"},
        {"decoys", "RULE", "Roadster: a wrong car will wake (default) or catch while he sleeps"},
        {"layout", "CELLS", "Roadster: Roadster, Yugo, Pinto, Elon, player, such as H3,A1,B7,K9,O15"},
    };
    for (const std::string_view name : names) {
        const auto found = std::ranges::find(known, name, &Option::name);
        if (found == known.end()) throw std::logic_error("no shared option is called " + std::string(name));
        further.push_back(*found);
    }
    return further;
}

Expected<int> read_threads(const Arguments& arguments) {
    return arguments.number("threads", 1, max_threads, default_threads());
}

Expected<Seed> read_seed(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.value("seed");
    return given ? text::parse_seed(*given, "--seed") : fresh_seed();
}

} // namespace glassbox::cli
