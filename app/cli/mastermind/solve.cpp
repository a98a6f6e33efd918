#include "cli/command.hpp"
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "mastermind/game.hpp"
#include "mastermind/solver/solver.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <ostream>

namespace glassbox::cli {
namespace {

using mastermind::Solution;
using mastermind::Strategy;

constexpr Strategy default_strategy = Strategy::Minimax;

/// A run this long deserves a word beforehand, even where no bar is drawn.
constexpr mastermind::Seconds long_run{3};

struct Request {
    mastermind::Rules rules;
    Strategy strategy = default_strategy;
    int threads = 1;
};

Expected<Strategy> read_strategy(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.value("strategy");
    return given ? text::parse_enum<Strategy>("--strategy", *given, mastermind::strategy_names)
                 : default_strategy;
}

Expected<Request> read_request(const Arguments& arguments) {
    Request request;
    return text::store(request.rules, read_rules<mastermind::Game>(as_pairs(arguments)))
        .and_then([&] { return text::store(request.strategy, read_strategy(arguments)); })
        .and_then([&] { return text::store(request.threads, read_threads(arguments)); })
        .and_then([&] { return check_solvable(request.rules, request.strategy); })
        .transform([&] { return request; });
}

Expected<Solution> solve_with_progress(const Request& request, const Terminal& terminal) {
    const mastermind::Estimate cost = estimate(request.rules, request.strategy, request.threads);
    if (cost.time >= long_run)
        terminal.warn(text::format("this will take {} and {} MiB of memory; Ctrl+C cancels",
                                   mastermind::roughly(cost.time), cost.bytes / files::mebibyte));
    Progress progress;
    const ProgressBar bar(terminal, "Solving", progress);
    return solve(request.rules, {}, request.strategy, progress, {.threads = request.threads});
}

Json to_json(const Request& request, const Solution& solution) {
    return {{"strategy", to_string(request.strategy)},
            {"pegs", request.rules.pegs},
            {"colours", request.rules.colours},
            {"secrets", solution.secrets()},
            {"total", solution.total()},
            {"mean", solution.mean()},
            {"worst", solution.worst()},
            {"first_guess", to_string(solution.tree.guess)},
            {"distribution", solution.distribution}};
}

void print_table(std::ostream& out, const Request& request, const Solution& solution) {
    out << text::format("Strategy     {}: {}\n", to_string(request.strategy), describe(request.strategy))
        << text::format("Board        {} pegs, {} colours, {} secrets\n", request.rules.pegs,
                        request.rules.colours, solution.secrets())
        << text::format("First guess  {}\n", to_string(solution.tree.guess))
        << text::format("Total        {} guesses\n", solution.total())
        << text::format("Mean         {:.3f} guesses\n", solution.mean())
        << text::format("Worst        {} guesses\n", solution.worst());
    if (request.strategy == Strategy::Optimal)
        out << "Verified     by playing the tree against every secret\n";
    out << "\nGuesses  Secrets\n";

    constexpr int longest_bar = 40;
    const int most = std::ranges::max(solution.distribution);
    for (int guesses = 1; guesses <= solution.worst(); ++guesses) {
        const int secrets = solution.distribution[guesses - 1];
        const int length =
            ((secrets * longest_bar) + most - 1) / most; // Rounds up, so that one secret shows.
        out << text::format("{:7}  {:7}", guesses, secrets) << (length > 0 ? "  " : "")
            << std::string(length, '*') << '\n';
    }
}

Exit run_solve(const Arguments& arguments, const Terminal& terminal) {
    const Expected<Request> request = read_request(arguments);
    if (!request) return terminal.fail(request.error());
    const Expected<Solution> solution = solve_with_progress(*request, terminal);
    if (!solution) return terminal.fail(solution.error());

    if (arguments.has("json")) {
        print_json(terminal.out, to_json(*request, *solution));
    } else {
        print_table(terminal.out, *request, *solution);
    }
    return Exit::Done;
}

} // namespace

Command solve_command() {
    const Option strategy{"strategy", "NAME",
                          text::format("{} (default {}); optimal takes boards of up to {} codes",
                                       text::list_of(mastermind::strategy_names, "or"),
                                       to_string(default_strategy), mastermind::max_optimal_codes)};
    return {.name = "solve",
            .summary = "Plays a Mastermind strategy against every secret",
            .options = joined({{strategy},
                               game_options(kind_of<mastermind::Game>(), {"level", "pegs", "colours", "rng"}),
                               common_options({"threads", "json"})}),
            .examples = {"glassbox solve", "glassbox solve --strategy optimal",
                         "glassbox solve --strategy entropy --pegs 5 --colours 8 --json"},
            .run = run_solve};
}

} // namespace glassbox::cli
