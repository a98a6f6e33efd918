#include "cli/options.hpp"

#include "game/seeds.hpp"
#include "support/progress.hpp"
#include "support/workers.hpp"

#include <algorithm>
#include <stdexcept>

namespace glassbox::cli {

Options common_options(std::initializer_list<std::string_view> names) {
    const Options known{
        {"seed", "N", "The seed, from 0 to 4294967295, or today"},
        {"json", "", "Print JSON"},
        {"threads", "N", "Threads to use, 1 to 64 (default: one a core); results are the same"},
        {"reveal", "", "Show the hidden state; the game counts as assisted"},
    };
    Options chosen;
    for (const std::string_view name : names) {
        const auto found = std::ranges::find(known, name, &Option::name);
        if (found == known.end()) throw std::logic_error("no common option is called " + std::string(name));
        chosen.push_back(*found);
    }
    return chosen;
}

Options joined(std::initializer_list<Options> groups) {
    Options all;
    for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
}

Expected<int> read_threads(const Arguments& arguments) {
    return arguments.number("threads", 1, max_threads, default_threads());
}

Expected<Seed> read_seed(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.value("seed");
    return given ? glassbox::read_seed(*given, "--seed") : fresh_seed();
}

} // namespace glassbox::cli
