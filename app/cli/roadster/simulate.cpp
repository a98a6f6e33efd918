#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "roadster/coach/bot.hpp"
#include "roadster/game.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <ostream>
#include <span>

namespace glassbox::cli {
namespace {

using namespace roadster::coach;

constexpr int default_games = 10'000;

Expected<BotSetup> read_trial(const Arguments& arguments) {
    BotSetup trial;
    Expected<void> read = text::store(trial.rules, read_rules<roadster::Game>(as_pairs(arguments)));
    if (const std::optional<std::string> bot = arguments.value("bot"); read && bot)
        read = text::store(trial.bot, text::parse_enum<Bot>("--bot", *bot, bot_names));
    if (const std::optional<std::string> layout = arguments.value("layout"); read && layout)
        read = text::store(trial.layout, roadster::parse_layout(*layout, trial.rules));
    return read.transform([&] { return trial; });
}

Expected<Simulation> read_simulation(const Arguments& arguments) {
    Simulation simulation;
    return text::store(simulation.trial, read_trial(arguments))
        .and_then([&] {
            return text::store(simulation.games, arguments.number("games", 1, max_games, default_games));
        })
        .and_then([&] { return text::store(simulation.first_seed, read_seed(arguments)); })
        .and_then([&] { return text::store(simulation.threads, read_threads(arguments)); })
        .transform([&] { return simulation; });
}

Json to_json(const Simulation& simulation, const SimulationResult& summary) {
    const BotSetup& trial = simulation.trial;
    const std::optional<double> mean_turns = summary.found.mean_turns();
    Json json{{"games", summary.games()},
              {"found", summary.found.count},
              {"starman", summary.starman.count},
              {"unfinished", summary.unfinished.count},
              {"mean_turns", mean_turns ? Json(*mean_turns) : Json()},
              {"bot", to_string(trial.bot)},
              {"seed", simulation.first_seed},
              {"size", trial.rules.size},
              {"hunt", trial.rules.hunt},
              {"decoys", to_string(trial.rules.decoys)},
              {"wake", trial.rules.wake}};
    if (trial.layout) json["layout"] = to_string(*trial.layout);
    json["found_by_turns"] = summary.found.by_turns;
    return json;
}

void print_ending(std::ostream& out, std::string_view name, const EndingCount& tally, int games) {
    out << text::format("{:<11}{:>{}}  {:6.2f}%", name, tally.count, std::to_string(games).size(),
                        100.0 * tally.count / games);
    if (!tally.listed.empty()) out << text::format("  (first: seed {})", tally.listed.front().seed);
    out << '\n';
}

/// The fewest turns within which 99% of the games ended.
int turns_of_nearly_all(const EndingCount& tally) {
    int turns = 0;
    for (int left = tally.count; left > tally.count / 100;) left -= tally.by_turns[++turns];
    return turns;
}

/// One bar of the histogram: the games of `first` to `last` turns.
struct Bar {
    int first = 0;
    int last = 0;
    int games = 0;
};

/// The longest games share a last bar, or a few of them would squeeze all the rest into the first.
std::vector<Bar> bars_of(const EndingCount& tally) {
    constexpr int even_bars = 12;
    const int longest = static_cast<int>(tally.by_turns.size()) - 1;
    const int turns_per_bar = (turns_of_nearly_all(tally) + even_bars - 1) / even_bars;
    std::vector<Bar> bars;
    for (int turns = 1; turns <= longest; ++turns) {
        if ((turns - 1) % turns_per_bar == 0 && std::ssize(bars) <= even_bars)
            bars.push_back({.first = turns});
        bars.back().last = turns;
        bars.back().games += tally.by_turns[turns];
    }
    return bars;
}

void print_histogram(std::ostream& out, std::span<const Bar> bars) {
    constexpr long long width = 40;
    const int most = std::ranges::max(bars, {}, &Bar::games).games;
    for (const Bar& bar : bars) {
        std::string turns = std::to_string(bar.first);
        if (bar.last > bar.first) turns += text::format("-{}", bar.last);
        // Rounded up, so that a single game still shows.
        const std::string marks(((bar.games * width) + most - 1) / most, '#');
        out << text::format("{:>10}  {:<{}}  {}\n", turns, marks, width, bar.games);
    }
}

void print_report(std::ostream& out, const Simulation& simulation, const SimulationResult& summary) {
    const BotSetup& trial = simulation.trial;
    out << text::format("The {} bot played {} from seed {} (size {}, hunt {}, decoys {}, wake {}{}).\n\n",
                        to_string(trial.bot), text::counted(summary.games(), "game"), simulation.first_seed,
                        trial.rules.size, trial.rules.hunt, to_string(trial.rules.decoys), trial.rules.wake,
                        trial.layout ? ", layout " + to_string(*trial.layout) : "");
    print_ending(out, "Found", summary.found, summary.games());
    print_ending(out, "Starman", summary.starman, summary.games());
    if (summary.unfinished.count > 0) {
        print_ending(out, "Unfinished", summary.unfinished, summary.games());
        out << text::format("An unfinished game was stopped after {} turns.\n", turn_limit);
    }
    if (const std::optional<double> mean_turns = summary.found.mean_turns()) {
        out << text::format("\nTurns to find the Roadster: {:.2f} on average\n", *mean_turns);
        print_histogram(out, bars_of(summary.found));
    }
}

Exit run_simulate(const Arguments& arguments, const Terminal& terminal) {
    const Expected<Simulation> simulation = read_simulation(arguments);
    if (!simulation) return terminal.fail(simulation.error());

    const Expected<SimulationResult> summary = [&] {
        Progress progress;
        const ProgressBar bar(terminal, "Simulating", progress);
        return simulate(*simulation, progress);
    }();
    if (!summary) return terminal.fail(summary.error());

    if (arguments.has("json")) {
        print_json(terminal.out, to_json(*simulation, *summary));
    } else {
        print_report(terminal.out, *simulation, *summary);
    }
    return Exit::Done;
}

} // namespace

Command simulate_command() {
    const Options own{{"games", "N",
                       text::format("Games to play, each on the next seed, 1 to {} (default {})", max_games,
                                    default_games)},
                      {"bot", "NAME", "Who plays: random, hints or coach (default)"}};
    return {.name = "simulate",
            .summary = "Plays many games of Roadster with a bot",
            .options = joined({own,
                               game_options(kind_of<roadster::Game>(),
                                            {"level", "size", "hunt", "decoys", "wake", "layout"}),
                               common_options({"seed", "threads", "json"})}),
            .examples = {"glassbox simulate --games 100000 --seed 1",
                         "glassbox simulate --games 1000 --seed 1 --bot hints --level hunted --json"},
            .run = run_simulate};
}

} // namespace glassbox::cli
