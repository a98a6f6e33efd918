// How soon each kind of background work stops once it is cancelled, on the largest input that it takes.
#include "helpers/both_games.hpp"
#include "helpers/scratch_folder.hpp"
#include "history/history.hpp"
#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/deduction.hpp"
#include "mastermind/solver/solver.hpp"
#include "mastermind/transcripts/transcript.hpp"
#include "roadster/coach/bot.hpp"

#include <iostream>
#include <thread>

namespace glassbox {
namespace {

using namespace mastermind;
using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// Cancels the work after each of several delays, and prints the longest wait beside the promised 200 ms.
template <class Work>
void measure(std::string_view name, Work work) {
    Milliseconds longest{0};
    for (const int delay : {0, 10, 30, 60, 120, 250, 500, 1000}) {
        Progress progress;
        std::thread worker([&] { std::ignore = work(progress); });
        std::this_thread::sleep_for(std::chrono::milliseconds(delay));
        const Clock::time_point cancelled = Clock::now();
        progress.cancel();
        worker.join();
        longest = std::max<Milliseconds>(longest, Clock::now() - cancelled);
    }
    std::cout << text::format("{:<38}{:6.0f} ms, {:.2f} of 200 ms\n", name, longest.count(),
                              longest.count() / 200);
}

/// Guesses of the digits below `highest`, which teach little about a secret of nines.
std::vector<Round> idle_rounds(int count, int highest) {
    Dice dice(1, Stream::Bot);
    std::vector<Round> rounds(count);
    for (Round& round : rounds)
        while (round.guess.size() < max_pegs)
            round.guess.push_back(static_cast<Digit>(dice.below(highest) + 1));
    return rounds;
}

std::string repeated(std::string_view text, std::size_t bytes) {
    std::string all;
    while (all.size() + text.size() <= bytes) all += text;
    return all;
}

void run() {
    const Rules largest{.pegs = max_pegs, .colours = max_colours};
    for (const auto& [count, highest] : {std::pair{1000, 1}, {100'000, 5}}) {
        const std::vector<Round> rounds = idle_rounds(count, highest);
        const auto name = [count](std::string_view work) {
            return text::format("{}, {} rounds of 6x9", work, count);
        };
        measure(name("deduction"),
                [&](Progress& progress) { return Deduction::from(largest, rounds, progress); });
        measure(name("suggestion"),
                [&](Progress& progress) { return suggest(largest, rounds, Strategy::Entropy, progress); });
        measure(name("review"),
                [&](Progress& progress) { return review(largest, rounds, Strategy::Minimax, progress); });
    }
    for (const Strategy strategy : all_strategies)
        measure(text::format("solve, {}", to_string(strategy)), [&](Progress& progress) {
            return solve(strategy == Strategy::Optimal ? Rules{.pegs = 5} : largest, {}, strategy, progress,
                         {.threads = 2});
        });
    measure("simulation", [](Progress& progress) {
        // Wrong cars wall the Roadster off, so every game is as long as can be.
        const roadster::Layout room{
            .roadster = {0, 0}, .yugo = {1, 0}, .pinto = {0, 1}, .elon = {12, 12}, .player = {24, 24}};
        return roadster::coach::simulate(
            {.trial = {.rules = {.size = 25}, .layout = room}, .games = 1'000'000}, progress);
    });
    const std::string transcript =
        repeated("Round 1\nEnter Guess: 1 2 3 4 5 9\nO #\n", files::max_text_bytes);
    measure("checker, 1 MiB",
            [&](Progress& progress) { return checks::check_transcript(transcript, {}, progress); });

    const testing::ScratchFolder folder;
    const std::string longest_game =
        "game=roadster layout=O15,B1,A2,A1,B2 seed=3 moves=" + repeated("sw", 1'000'000) + "q\n";
    const files::Path history = folder.write("history.txt", repeated(longest_game, 16 * files::mebibyte));
    measure("history, games of a million turns", [&](Progress& progress) {
        return stats::load_history(history, testing::both_games(), progress);
    });
}

} // namespace
} // namespace glassbox

int main() try { glassbox::run(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
