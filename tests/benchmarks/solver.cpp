// The solver against the plain reference, on one thread, in CPU time.
//   ./run bench solver          leaves out the reference on 5x8, which takes minutes
//   ./run bench solver --full   runs that too
#include "helpers/reference_solver.hpp"
#include "support/text/format.hpp"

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

struct Timed {
    Decision tree;
    double seconds = 0;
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

/// The median of a few runs, each from nothing.
Timed time_solver(const Rules& rules, Strategy strategy, InstructionSet instructions = InstructionSet::Best) {
    std::array<double, 5> runs{};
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

bool run(bool full) {
    std::cout << "board  strategy  path         total   seconds\n";
    const Timed large = time_solver(five_by_eight, Strategy::Minimax);
    for (const Strategy strategy : {Strategy::Expected, Strategy::Entropy, Strategy::Parts})
        time_solver(five_by_eight, strategy);
    const double large_memory = peak_mebibytes();

    const Timed optimum = time_solver({}, Strategy::Optimal);
    time_solver({.pegs = 5, .colours = 4}, Strategy::Optimal);
    time_solver({.pegs = 3, .colours = 9}, Strategy::Optimal);
    const Timed small = time_solver(five_by_six, Strategy::Minimax);
    const Timed portable = time_solver(five_by_six, Strategy::Minimax, InstructionSet::Portable);
    const Timed small_reference = time_reference(five_by_six);
    const Timed large_reference = full ? time_reference(five_by_eight) : Timed{};

    std::cout << '\n';
    bool agree = print_ratio("5x6 minimax", small_reference, small);
    agree &= print_ratio("5x6 minimax, portable", small_reference, portable);
    if (full) agree &= print_ratio("5x8 minimax", large_reference, large);
    std::cout << text::format("4x6 optimal: 1/{:.0f} of the reference's time on 5x6\n",
                              small_reference.seconds / optimum.seconds)
              << text::format("5x8 peak memory: {:.0f} MiB\n", large_memory);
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
