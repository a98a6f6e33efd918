// Whether loading a history, following it and playing a long sitting cost in proportion to the games.
#include "history/history.hpp"
#include "helpers/both_games.hpp"
#include "helpers/scratch_folder.hpp"
#include "history/scorekeeper.hpp"
#include "mastermind/game.hpp"
#include "roadster/game.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <iostream>

namespace glassbox {
namespace {

/// A person needs some four to twelve guesses.
void play_mastermind(Timeline& game, Dice& dice) {
    for (int left = 3 + dice.below(9); left > 0 && !game.game_progress().is_over(); --left) {
        std::string guess;
        while (guess.size() < 4) guess += static_cast<char>('1' + dice.below(6));
        game.play_written(guess, IfRefused::Skip).value();
    }
    if (!game.game_progress().is_over())
        game.play_written(to_string(mastermind::GameTimeline::from(game).state().secret), IfRefused::Skip)
            .value();
}

/// A person follows the hints, but strays on about one step in four.
void play_roadster(Timeline& game, Dice& dice) {
    using namespace roadster;
    while (!game.game_progress().is_over()) {
        const Layout room = GameTimeline::from(game).state().layout;
        const Direction move = directions[dice.below(4)];
        const bool is_warmer =
            walk(neighbour(room.player, move), room.roadster) < walk(room.player, room.roadster);
        if (is_warmer || dice.below(5) == 0)
            game.play_written(std::string{letter_of(move)}, IfRefused::Skip).value();
    }
}

std::string history_of(int games) {
    Dice dice(1, Stream::Bot);
    std::string lines;
    Seed seed = 1;
    long long turns = 0;
    for (int number = 0; number < games; ++number, seed = next_seed(seed)) {
        const bool is_mastermind = number % 2 == 0;
        const GameKind& kind = is_mastermind ? kind_of<mastermind::Game>() : kind_of<roadster::Game>();
        const std::unique_ptr<Timeline> game = kind.start(seed, {}).value();
        (is_mastermind ? play_mastermind : play_roadster)(*game, dice);
        turns += game->game_progress().turns;
        const text::Time ended(std::chrono::years(56) + std::chrono::minutes(number));
        lines += write_record(*game, {.assisted = dice.below(5) == 0, .ended = ended}) + '\n';
    }
    std::cout << text::format("{:>7} games, {} turns, {} bytes: ", games, turns, lines.size());
    return lines;
}

/// The least processor time of several loads, which other work on the machine disturbs least.
double seconds_to_load(int games) {
    constexpr int runs = 5;
    const testing::ScratchFolder folder;
    const files::Path file = folder.write("history.txt", history_of(games));
    std::vector<double> processor;
    std::vector<double> wall;
    for (int run = 0; run < runs; ++run) {
        Progress progress;
        const auto wall_start = std::chrono::steady_clock::now();
        const std::clock_t processor_start = std::clock();
        const stats::History history = stats::load_history(file, testing::both_games(), progress).value();
        processor.push_back(static_cast<double>(std::clock() - processor_start) / CLOCKS_PER_SEC);
        wall.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - wall_start).count());
        if (std::ssize(history.log().games()) != games) throw std::runtime_error(history.describe_faults());
    }
    std::cout << text::format("{:.3f} s of processor time, {:.3f} s by the clock (best of {})\n",
                              std::ranges::min(processor), std::ranges::min(wall), runs);
    return std::ranges::min(processor);
}

/// What the Statistics window does when one more game has ended.
double seconds_to_follow(int games) {
    constexpr int runs = 200;
    const testing::ScratchFolder folder;
    const std::string line = "game=mastermind seed=2930 moves=1234,6332\n";
    std::string lines;
    for (int game = 0; game < games; ++game) lines += line;
    const files::Path file = folder.write("history.txt", lines);
    Progress progress;
    stats::History history = stats::load_history(file, testing::both_games(), progress).value();
    const std::clock_t start = std::clock();
    for (int run = 0; run < runs; ++run) {
        std::ofstream(file, std::ios::app) << line;
        history.apply(stats::read_history(file, history.bookmark(), testing::both_games(), progress).value());
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / runs;
}

/// What the console does for each game, but for printing.
double seconds_to_play(int games) {
    const testing::ScratchFolder folder;
    const GameKind& kind = kind_of<mastermind::Game>();
    stats::Scorekeeper score(folder.path(),
                             [](const std::string& warning) { throw std::runtime_error(warning); });
    Controller controller(kind.start(1, {}).value(), score.bookkeeping());
    const std::clock_t start = std::clock();
    for (int game = 0; game < games; ++game) {
        controller
            .play<mastermind::Game>(mastermind::GameTimeline::from(controller.timeline()).state().secret)
            .value();
        std::ignore = describe(score.sitting().tally(kind), kind);
        controller.play_again();
    }
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

} // namespace
} // namespace glassbox

int main() try {
    const double small = glassbox::seconds_to_load(10'000);
    const double large = glassbox::seconds_to_load(100'000);
    std::cout << glassbox::text::format("Ten times the games take {:.1f} times as long.\n", large / small);
    std::cout << glassbox::text::format(
        "Following one more game costs {:.2f} times as much after 1,000,000 games as after 10,000.\n",
        glassbox::seconds_to_follow(1'000'000) / glassbox::seconds_to_follow(10'000));
    std::cout << glassbox::text::format(
        "A sitting of 20,000 games takes {:.1f} times as long as one of 2,000.\n",
        glassbox::seconds_to_play(20'000) / glassbox::seconds_to_play(2000));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
