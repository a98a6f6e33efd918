// The solver against the plain reference, on one thread, in CPU time.
//   ./run bench solver          leaves out the reference on 5x8 and the optimum of 5x6, which take minutes
//   ./run bench solver --full   runs those too
#include "mastermind/solver/solver.hpp"
#include "helpers/reference_solver.hpp"
#include "support/text.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <ctime>
#include <exception>
#include <iostream>
#include <string_view>

namespace {

using namespace glassbox;
using namespace glassbox::mastermind;

constexpr Rules five_by_six{.pegs = 5, .colours = 6};
constexpr Rules five_by_eight{.pegs = 5, .colours = 8};

/// The optimum of a board, and the share of the reference's time on 5x6 in which it is to be found.
struct Target {
    Rules rules;
    int total = 0;
    double share = 0;
};

/// By their memory, smallest first, so that the peak so far is that of the latest.
constexpr std::array<Target, 6> targets{{{{.pegs = 4, .colours = 7}, 11228, 0.2},
                                         {{.pegs = 5, .colours = 5}, 13496, 0.06},
                                         {{.pegs = 6, .colours = 4}, 17281, 0.4},
                                         {{.pegs = 4, .colours = 8}, 20471, 0.8},
                                         {{.pegs = 4, .colours = 9}, 34666, 5},
                                         {five_by_six, 36721, 720}}};

struct Timed {
    Decision tree;
    double seconds = 0;
    double mebibytes = 0; ///< The most that this program had used by then.
};

double cpu_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double peak_mebibytes() {
#ifdef __APPLE__
    constexpr double units_per_mebibyte = 1024 * 1024;
#else
    constexpr double units_per_mebibyte = 1024;
#endif
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / units_per_mebibyte;
}

void print_row(const Rules& rules, Strategy strategy, std::string_view path, const Timed& timed) {
    std::cout << text::format("{}x{}    {:<9} {:<10} {:>7} {:>9.4f}\n", rules.pegs, rules.colours,
                              to_string(strategy), path, timed.tree.total, timed.seconds)
              << std::flush;
}

/// The median of a few runs, each from nothing. A long one runs once.
Timed time_solver(const Rules& rules, Strategy strategy, InstructionSet instructions = InstructionSet::Best) {
    std::vector<double> runs(estimate(rules, strategy, 1).time < Seconds(5) ? 5 : 1);
    Timed timed;
    for (double& seconds : runs) {
        Progress progress;
        const double start = cpu_seconds();
        Solution solution = solve(rules, {}, strategy, progress, {.instructions = instructions}).value();
        seconds = cpu_seconds() - start;
        timed.tree = std::move(solution.tree);
    }
    std::ranges::sort(runs);
    timed.seconds = runs[runs.size() / 2];
    timed.mebibytes = peak_mebibytes();
    print_row(rules, strategy, to_string(instructions), timed);
    return timed;
}

Timed time_reference(const Rules& rules) {
    const double start = cpu_seconds();
    testing::ReferenceSolver reference(rules, Strategy::Minimax);
    Timed timed{.tree = reference.tree(reference.fitting({}))};
    timed.seconds = cpu_seconds() - start;
    print_row(rules, Strategy::Minimax, "reference", timed);
    return timed;
}

/// A ratio counts only if both did the same work.
bool print_ratio(std::string_view label, const Timed& reference, const Timed& solver) {
    const bool agree = reference.tree == solver.tree;
    std::cout << (agree ? text::format("{}: {:.0f} times the reference\n", label,
                                       reference.seconds / solver.seconds)
                        : text::format("{}: the tree differs from the reference's\n", label));
    return agree;
}

bool print_optimum(const Target& target, const Timed& reference, const Timed& solver) {
    const bool is_right = solver.tree.total == target.total;
    std::cout << text::format("{}x{} optimal: {:.3f} of the reference's time on 5x6 (target {}), {:.0f} MiB, "
                              "{:.1f} times the estimate{}\n",
                              target.rules.pegs, target.rules.colours, solver.seconds / reference.seconds,
                              target.share, solver.mebibytes,
                              Seconds(solver.seconds) / estimate(target.rules, Strategy::Optimal, 1).time,
                              is_right ? "" : "; the total is wrong");
    return is_right;
}

bool run(bool full) {
    std::cout << "board  strategy  path         total   seconds\n";
    const Timed large = time_solver(five_by_eight, Strategy::Minimax);
    for (const Strategy strategy : {Strategy::Expected, Strategy::Entropy, Strategy::Parts})
        time_solver(five_by_eight, strategy);
    const double large_memory = peak_mebibytes();

    time_solver({}, Strategy::Optimal);
    std::vector<Timed> optima(targets.size() - (full ? 0 : 1));
    for (std::size_t index = 0; index < optima.size(); ++index)
        optima[index] = time_solver(targets[index].rules, Strategy::Optimal);
    const Timed small = time_solver(five_by_six, Strategy::Minimax);
    const Timed portable = time_solver(five_by_six, Strategy::Minimax, InstructionSet::Portable);
    const Timed small_reference = time_reference(five_by_six);
    const Timed large_reference = full ? time_reference(five_by_eight) : Timed{};

    std::cout << '\n';
    bool agree = print_ratio("5x6 minimax", small_reference, small);
    agree &= print_ratio("5x6 minimax, portable", small_reference, portable);
    if (full) agree &= print_ratio("5x8 minimax", large_reference, large);
    std::cout << text::format("5x8 peak memory: {:.0f} MiB\n", large_memory);
    for (std::size_t index = 0; index < optima.size(); ++index)
        agree &= print_optimum(targets[index], small_reference, optima[index]);
    return agree;
}

} // namespace

int main(int argc, char** argv) try {
    const bool full = argc == 2 && std::string_view(argv[1]) == "--full";
    if (argc > 1 && !full) {
        std::cerr << "Usage: ./run bench solver [--full]\n";
        return 2;
    }
    return run(full) ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
