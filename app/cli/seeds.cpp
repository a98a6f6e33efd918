#include "cli/seeds.hpp"

#include "cli/console/front_end.hpp"
#include "cli/game_flags.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "cli/progress_bar.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {
namespace {

constexpr Seed highest_seed = std::numeric_limits<Seed>::max();
constexpr std::uint64_t every_seed = std::uint64_t{highest_seed} + 1;

struct Search {
    const replay::GameKind* kind = nullptr;
    text::Pairs rules;
    replay::SeedRange range;
    std::uint64_t limit = 0;
    replay::SeedTest test;
};

Expected<Search> read_search(const Arguments& arguments) {
    constexpr std::uint64_t default_limit = 10;
    Search search;
    const auto read_test = [&](const std::unique_ptr<replay::Timeline>& sample) {
        search.rules = sample->rules();
        return text::store(search.test, console::front_end_of(*search.kind).seed_test(arguments, *sample));
    };
    return text::store(search.kind, read_game(arguments))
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
        .and_then([&] { return search.kind->start(0, game_flags(arguments)).and_then(read_test); })
        .transform([&] { return std::move(search); });
}

Exit run(const Arguments& arguments, const Terminal& terminal) {
    const Expected<Search> search = read_search(arguments);
    if (!search) return terminal.fail(search.error());

    Progress progress;
    std::optional<ProgressBar> bar(std::in_place, terminal, "Searching", progress);
    std::uint64_t found = 0;
    const auto print = [&](Seed seed) {
        bar.reset(); // A bar and a result cannot share a line.
        const std::unique_ptr<replay::Timeline> game = search->kind->start(seed, search->rules).value();
        if (arguments.has("json")) {
            print_json(terminal.out, console::state_json(*game));
        } else {
            terminal.out << text::format("{:>10}  {}\n", seed,
                                         console::front_end_of(game->kind()).describe_setup(*game));
        }
        if (terminal.progress_bars) {
            terminal.out.flush();
            bar.emplace(terminal, "Searching", progress);
        }
        return ++found < search->limit && terminal.out.good();
    };
    replay::search_seeds(search->range, search->test, print, progress);
    bar.reset();
    if (found == 0)
        terminal.warn(text::format("no seed from {} to {} matches", search->range.from, search->range.to));
    return Exit::Done;
}

} // namespace

Command seeds_command() {
    return {.name = "seeds",
            .summary = "Lists or finds seeds, with their hidden set-ups",
            .operand = {Arity::One, "GAME", "mastermind or roadster"},
            .options = shared_options(
                {"secret", "pegs", "colours", "rounds", "rng", "size", "hunt", "decoys", "json"},
                {{"from", "A", "The first seed to try (default 0)"},
                 {"to", "B", "The last seed to try"},
                 {"limit", "N", "Stop after N seeds (default: 10 without --to, else no limit)"},
                 {"repeated", "", "Mastermind: the secret has a repeated digit"},
                 {"elon-within", "N", "Roadster: Elon starts at reach N or less of the player"},
                 {"min-walk", "N", "Roadster: the Roadster is a walk of N or more away"}}),
            .examples = {"glassbox seeds mastermind --from 0 --to 9999 --secret 6332",
                         "glassbox seeds mastermind --repeated --rng glibc",
                         "glassbox seeds roadster --from 1 --to 500 --elon-within 2 --min-walk 15"},
            .run = run};
}

} // namespace glassbox::cli
