// The Roadster coach beside a player who sees everything, on one thread, in CPU time.
//   ./run bench coach          plays and solves a tenth of what the next does
//   ./run bench coach --full   takes about 20 minutes
#include "benchmarks/all_seeing.hpp"
#include "roadster/coach/advice.hpp"
#include "roadster/coach/bot.hpp"
#include "support/text.hpp"

#include <cmath>
#include <ctime>
#include <iostream>

namespace {

using namespace glassbox;
using namespace glassbox::roadster;
using namespace glassbox::roadster::coach;

/// The coach was tuned on seeds below 100,000.
constexpr Seed first_seed = 1'000'000;

constexpr int most_rooms_solved = 50;
constexpr int most_games_advised = 1000;

struct Case {
    std::string_view name;
    Rules rules;
    int games = 100'000;
};

constexpr std::array cases{Case{"classic", {}},
                           Case{"restless", {.hunt = 50, .wake = 10}},
                           Case{"hunted", {.hunt = 100, .wake = 25}},
                           Case{"nightmare", {.hunt = 100, .wake = 100}},
                           Case{"hunt=100", {.hunt = 100}},
                           Case{"decoys=catch", {.decoys = Decoys::Catch}},
                           Case{"size=9", {.size = 9}},
                           Case{"size=25", {.size = 25}},
                           Case{"nightmare size=25", {.size = 25, .hunt = 100, .wake = 100}, 10'000}};

double cpu_microseconds() {
    return 1e6 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

std::string play(const Rules& rules, int games) {
    Progress progress;
    const double began = cpu_microseconds();
    const SimulationResult summary =
        simulate({.trial = {.rules = rules}, .first_seed = first_seed, .games = games}, progress).value();
    const double time = cpu_microseconds() - began;

    double moves = 0;
    std::ptrdiff_t longest = 0;
    for (const EndingCount* tally : {&summary.found, &summary.starman, &summary.unfinished}) {
        moves += tally->count * tally->mean_turns().value_or(0);
        longest = std::max(longest, std::ssize(tally->by_turns) - 1);
    }
    return text::format("{:>6.2f}% {:>6.2f} {:>8} {:>8.0f}", 100.0 * summary.found.count / games,
                        summary.found.mean_turns().value_or(0), longest, time / moves);
}

/// Advice takes longer than a bot's move, because it plans for every move.
std::string time_advice(const Rules& rules, int games) {
    double total = 0;
    double worst = 0;
    int moves = 0;
    for (Seed seed = first_seed; seed < first_seed + games; ++seed) {
        State state = new_game(rules, seed).value();
        for (Knowledge knowledge(view(state)); state.result == Result::Playing; ++moves) {
            const double began = cpu_microseconds();
            knowledge.observe(view(state));
            const Direction move = advise(knowledge).value().move;
            const double time = cpu_microseconds() - began;
            total += time;
            worst = std::max(worst, time);
            state = step(state, move).value().state;
        }
    }
    return text::format("{:>10.0f} {:>9.0f}", total / moves, worst);
}

/// The mean over the rooms, and its standard error.
std::string solve(const Rules& rules, int rooms) {
    if (rules.size > Rules{}.size) return "too slow";
    double sum = 0;
    double sum_of_squares = 0;
    for (Seed seed = first_seed; seed < first_seed + rooms; ++seed) {
        const double percent = 100 * AllSeeing(rules, deal(rules, seed).value().setup).chance_of_winning();
        sum += percent;
        sum_of_squares += percent * percent;
    }
    const double mean = sum / rooms;
    const double variance = std::max(0.0, (sum_of_squares / rooms) - (mean * mean));
    return text::format("{:.3f}% ± {:.3f}", mean, std::sqrt(variance / (rooms - 1)));
}

} // namespace

int main(int argc, char** argv) try {
    const int divisor = argc > 1 && std::string_view(argv[1]) == "--full" ? 1 : 10;
    std::cout << "rules                found  turns  longest  µs/move  µs/advice  at worst  all-seeing\n";
    for (const auto& [name, rules, games] : cases)
        std::cout << text::format("{:<18} {} {}  {}\n", name, play(rules, games / divisor),
                                  time_advice(rules, most_games_advised / divisor),
                                  solve(rules, most_rooms_solved / divisor))
                  << std::flush;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
