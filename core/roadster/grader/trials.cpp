// The player here knows nothing of the display, not even where it stands: it has only its own moves and the
// hints. It also plays every game of a plan alike, so two games differ only if their rooms do.
#include "roadster/grader/trials.hpp"

#include "roadster/grader/wording.hpp"
#include "roadster/notation.hpp"
#include "support/text/scan.hpp"

#include <utility>

namespace glassbox::roadster::grader {
namespace {

constexpr int games_in_a_run = 4;
constexpr int longest_search = 4 * room_size;
constexpr int longest_sweep = 24 * room_size;
constexpr int cost_of_a_fault = 5; ///< In starts: a sanitizer's report takes long.
constexpr int most_hangs = 2;

Direction turned(Direction direction, int quarters) {
    return directions.at((std::to_underlying(direction) + quarters) % directions.size());
}

/// Walks on while the hints are good, steps back when it has gone too far, and then tries across.
class Searcher {
public:
    explicit Searcher(Hint good) : good_(good) {}

    Direction next(std::span<const Turn> turns) {
        // A game that ends on the step back began on top of something.
        if (turns.size() < 2) return turns.empty() ? Direction::North : Direction::South;
        const Turn& last = turns.back();
        if (last.hint && !is_done_ && ++steps_ < room_size) {
            if (last.hint == good_) return last.move;
            is_done_ = steps_ > 1;
            return turned(last.move, 2);
        }
        steps_ = 0;
        is_done_ = false;
        return turned(last.move, 1 + (2 * dice_.below(2)));
    }

private:
    Hint good_;
    Dice dice_{0, Stream::Bot};
    int steps_ = 0; ///< Along this row or column.
    bool is_done_ = false;
};

Direction sweep(int turn, Direction first) {
    const int since_walls = turn - (4 * longest_push);
    if (since_walls < 0) return turned(first, turn / longest_push);
    const int lane = since_walls / room_size;
    const bool is_lane_over = since_walls % room_size == room_size - 1;
    return turned(first, is_lane_over ? 1 : 2 * (lane % 2));
}

Trial play_game(Dialogue& dialogue, Plan plan, int number, Direction first) {
    Trial trial{.plan = plan, .number = number, .opening = dialogue.screen()};
    Searcher searcher(plan == Plan::Follow ? Hint::Warmer : Hint::Colder);
    const int longest = plan == Plan::Sweep ? longest_sweep : longest_search;
    for (int turn = 0; turn < longest && dialogue.is_playing(); ++turn) {
        const Direction move = plan == Plan::Sweep ? sweep(turn, first) : searcher.next(trial.turns);
        dialogue.move(letter_of(move));
        const std::string news = dialogue.news();
        // Some programs give a hint before the first move, and then the same hint is no news.
        const std::optional<Hint> hint =
            hint_in(news).or_else([&] { return hint_in(text::lower(dialogue.screen())); });
        trial.turns.push_back({move, dialogue.screen(), hint, refuses_key(news)});
    }
    if (dialogue.is_playing()) return trial;

    const grading::Output& output = dialogue.output();
    trial.stop = output.is_faulty() ? Stop::Fault : output.is_waiting() ? Stop::Offer : Stop::Exit;
    if (!output.is_faulty() && !trial.turns.empty()) trial.result = result_in(dialogue.news());
    trial.has_hung = output.status == grading::Status::Hung;
    trial.fault = output.fault;
    trial.doubt = dialogue.doubt();
    return trial;
}

Trials play_run(const Subject& subject, Plan plan, Seed seed) {
    Dialogue dialogue(subject, {.seed = seed});
    Trials trials;
    for (int number = 1; number <= games_in_a_run; ++number) {
        if (number > 1) dialogue.play_again();
        trials.push_back(play_game(dialogue, plan, number, directions.at(seed % directions.size())));
        if (trials.back().stop != Stop::Offer) return trials;
    }
    dialogue.leave();
    trials.back().farewell = dialogue.screen();
    return trials;
}

} // namespace

std::string Trial::keys() const {
    std::string keys;
    for (const Turn& turn : turns) keys += letter_of(turn.move);
    return keys;
}

bool Trial::ended_at_start() const {
    return plan != Plan::Sweep && result != Result::Playing && turns.size() <= 2;
}

bool Trial::shows_moves() const {
    std::set<std::string> replies;
    // The first reply may hold a story, and the last one a farewell.
    for (std::size_t at = 1; at + 1 < turns.size() && replies.size() < 2; ++at)
        if (!turns[at].was_refused) replies.insert(without_numbers(turns[at].screen));
    return replies.size() > 1;
}

void play(const Subject& subject, Plan plan, Effort effort, Seed seed, Trials& trials) {
    while (effort.starts > 0 && effort.games > 0 && effort.moves > 0 && !subject.program.is_spent() &&
           std::ranges::count(trials, true, &Trial::has_hung) < most_hangs) {
        Trials run = play_run(subject, plan, seed++);
        if (subject.program.is_spent()) break;
        effort.starts -= run.back().stop == Stop::Fault ? cost_of_a_fault : 1;
        for (Trial& trial : run) {
            --effort.games;
            effort.moves -= static_cast<int>(trial.turns.size());
            trials.push_back(std::move(trial));
        }
    }
}

Trial play_crowded(const Subject& subject, int diagonal) {
    Dialogue dialogue(subject, {.seed = static_cast<Seed>(diagonal),
                                .draws = std::vector<int>(2 * pieces.size(), diagonal),
                                .choices = room_size});
    return play_game(dialogue, Plan::Follow, 1, Direction::North);
}

} // namespace glassbox::roadster::grader
