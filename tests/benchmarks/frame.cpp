// The processor time that a frame takes with every window open, at rest and while scrubbing, and that of a
// save.
#include "helpers/headless_shell.hpp"
#include "helpers/scratch_folder.hpp"
#include "support/text.hpp"

#include <ctime>
#include <iostream>

namespace glassbox {
namespace {

using testing::HeadlessShell;

/// Each window floats, so that none is hidden behind a tab.
void open_everything(HeadlessShell& window) {
    gui::Workspace& workspace = window.workspace();
    workspace.set_revealed(true);
    window.documents().checker.give(
        {"a sample", "Round 1\nEnter Guess: 1 1 2 2\nO # #\nRound 2\nEnter Guess: 1 2 3 4\nO O O O\n"},
        workspace);
    workspace.change_layout([&](gui::dock::Layout& layout) {
        for (const gui::WindowInfo& info : workspace.windows()) {
            layout.tear_off(info.key, {.x = 0.1F, .y = 0.1F, .width = 0.45F, .height = 0.8F});
            layout.open(info.key);
        }
    });
}

void open_game(HeadlessShell& window, std::string record, std::string_view two_moves, int moves) {
    for (int made = 0; made < moves; made += 2) record += two_moves;
    if (!window.documents().open_game(window.app(), record, "the benchmark's game"))
        throw std::runtime_error(window.app().notices.list().back().text);
    while (window.frame()) {
    }
}

/// Elon is awake and shut in a corner, so the game can be as long as wanted.
void open_roadster(HeadlessShell& window, int moves) {
    open_game(window, "game=roadster layout=O15,B1,A2,A1,B2 seed=3 moves=", "sw", moves);
}

void open_mastermind(HeadlessShell& window, int moves) {
    open_game(window, "game=mastermind seed=2930 moves=", "1122,3456,", moves);
}

/// Counts only the drawing thread.
double microseconds_used() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (static_cast<double>(used.tv_sec) * 1e6) + (static_cast<double>(used.tv_nsec) / 1e3);
}

/// The mean over many frames.
double microseconds_a_frame(HeadlessShell& window, bool scrubs) {
    constexpr int frames = 400;
    // Both lengths leave out their first moves, where the lists are not yet full.
    constexpr int first = 60;
    gui::AppState& app = window.app();
    Dice dice(1, Stream::Bot);
    const double started = microseconds_used();
    for (int frame = 0; frame < frames; ++frame) {
        if (scrubs) app.seek(first + dice.below(app.timeline().last() - first));
        window.frame();
    }
    return (microseconds_used() - started) / frames;
}

/// The mean over many saves of a step in a short game, while the other game is this long and at rest.
double microseconds_a_save(HeadlessShell& window, int other_moves) {
    constexpr int saves = 200;
    open_mastermind(window, other_moves);
    open_roadster(window, 30);
    window.shell.sync();
    const double started = microseconds_used();
    for (int save = 0; save < saves; ++save) {
        window.app().seek(save % 2);
        window.shell.sync();
    }
    return (microseconds_used() - started) / saves;
}

void run() {
    const testing::ScratchFolder home;
    HeadlessShell window(home.path(), {1920, 1080});
    open_everything(window);
    open_mastermind(window, 6);
    open_roadster(window, 30);
    // The best of several rounds, taken in turns, is what other work on the machine disturbs least.
    constexpr int rounds = 7;
    constexpr double unmeasured = std::numeric_limits<double>::infinity();
    double at_rest = unmeasured;
    for (int round = 0; round < rounds; ++round)
        at_rest = std::min(at_rest, microseconds_a_frame(window, false));
    std::cout << text::format("{} windows open, at rest: {:.0f} us a frame\n",
                              window.shell.arrangement().panes.size(), at_rest);

    for (const auto& [name, open] :
         {std::pair{"Roadster", &open_roadster}, {"Mastermind", &open_mastermind}}) {
        double short_game = unmeasured;
        double long_game = unmeasured;
        for (int round = 0; round < rounds; ++round) {
            open(window, 100);
            short_game = std::min(short_game, microseconds_a_frame(window, true));
            open(window, 10'000);
            long_game = std::min(long_game, microseconds_a_frame(window, true));
        }
        open(window, 6);
        std::cout << text::format(
            "scrubbing {}: {:.0f} us a frame with 100 moves, {:.0f} us with 10,000, ratio {:.2f}\n", name,
            short_game, long_game, long_game / short_game);
    }

    const double beside_short = microseconds_a_save(window, 100);
    const double beside_long = microseconds_a_save(window, max_turns);
    std::cout << text::format(
        "saving one game: {:.0f} us while the other has 100 moves, {:.0f} us with 100,000, ratio {:.2f}\n",
        beside_short, beside_long, beside_long / beside_short);
}

} // namespace
} // namespace glassbox

int main() try { glassbox::run(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
