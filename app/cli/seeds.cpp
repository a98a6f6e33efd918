#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "support/text.hpp"

namespace glassbox::cli {
namespace {

constexpr Seed highest_seed = std::numeric_limits<Seed>::max();
constexpr std::uint64_t every_seed = std::uint64_t{highest_seed} + 1;

struct Search {
    const GameKind* kind = nullptr;
    text::Pairs rules;
    SeedRange range;
    std::uint64_t limit = 0;
    SeedTest test;
};

Expected<Search> read_search(const GameList& games, const Arguments& arguments) {
    constexpr std::uint64_t default_limit = 10;
    Search search;
    const auto read_test = [&](const std::unique_ptr<Timeline>& sample) {
        search.rules = sample->rules();
        return text::store(search.test, sample->seed_test(as_pairs(arguments)));
    };
    return text::store(search.kind, read_game(games, arguments, GameFlags::RulesAndSeedFilters))
        .and_then([&] {
            return text::store(search.range.from, arguments.number<Seed>("from", 0, highest_seed, 0));
        })
        .and_then([&] {
            return text::store(search.range.to,
                               arguments.number("to", search.range.from, highest_seed, highest_seed));
        })
        .and_then([&] {
            const std::uint64_t fallback = arguments.has("to") ? every_seed : default_limit;
            return text::store(search.limit,
                               arguments.number<std::uint64_t>("limit", 1, every_seed, fallback));
        })
        .and_then([&] { return search.kind->start(0, as_pairs(arguments)).and_then(read_test); })
        .transform([&] { return std::move(search); });
}

Exit run_seeds(const GameList& games, const Arguments& arguments, const Terminal& terminal) {
    const Expected<Search> search = read_search(games, arguments);
    if (!search) return terminal.fail(search.error());

    Progress progress;
    std::optional<ProgressBar> bar(std::in_place, terminal, "Searching", progress);
    std::uint64_t found = 0;
    const auto print = [&](Seed seed) {
        bar.reset(); // A bar and a result cannot share a line.
        const std::unique_ptr<Timeline> game = search->kind->start(seed, search->rules).value();
        if (arguments.has("json")) {
            print_json(terminal.out, state_json(*game));
        } else {
            terminal.out << text::format("{:>10}  {}\n", seed, game->describe_setup());
        }
        if (terminal.progress_bars) {
            terminal.out.flush();
            bar.emplace(terminal, "Searching", progress);
        }
        return ++found < search->limit && terminal.out.good();
    };
    search_seeds(search->range, search->test, print, progress);
    bar.reset();
    if (found == 0)
        terminal.warn(text::format("no seed from {} to {} matches", search->range.from, search->range.to));
    return Exit::Done;
}

} // namespace

Command seeds_command(const GameList& games) {
    const Options range{{"from", "A", "The first seed to try (default 0)"},
                        {"to", "B", "The last seed to try"},
                        {"limit", "N", "Stop after N seeds (default: 10 without --to, else no limit)"}};
    return {.name = "seeds",
            .summary = "Lists or finds seeds, with their hidden set-ups",
            .operand = {Arity::One, "GAME", list_names(games)},
            .options = joined(
                {range, game_options(games, GameFlags::RulesAndSeedFilters), common_options({"json"})}),
            .examples = game_examples(games, "seeds"),
            .run = std::bind_front(run_seeds, games)};
}

} // namespace glassbox::cli
