#include "roadster/grader/checks.hpp"

#include "roadster/grader/wording.hpp"
#include "roadster/notation.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <functional>

namespace glassbox::roadster::grader {
namespace {

using text::format;
using text::mentions;

constexpr int enough = 3; ///< One or two odd screens may be Elon's doing, or misread.

template <class Range, class Predicate>
int count(const Range& range, Predicate predicate) {
    return static_cast<int>(std::ranges::count_if(range, std::move(predicate)));
}

int count_turns(const Trials& trials, const std::function<bool(const Turn&)>& predicate) {
    int turns = 0;
    for (const Trial& trial : trials) turns += count(trial.turns, predicate);
    return turns;
}

/// As in "after 12 moves that ended with 'wwwa'".
std::string after_moves(const Trial& trial) {
    constexpr std::size_t shown = 20;
    const std::string keys = trial.keys();
    if (keys.empty()) return "before the first move";
    return format("after {}, ending with '{}'", text::counted(std::ssize(keys), "move"),
                  keys.substr(keys.size() - std::min(shown, keys.size())));
}

bool is_proved_fault(const Trial& trial) {
    return trial.stop == Stop::Fault && trial.doubt.empty();
}

/// Whether the player, drawn in one frame, ever passes this test of the next two.
bool ever(const Film& film, const std::function<bool(Cell, const Frame&, const Frame&)>& test) {
    for (const Scene& scene : film.scenes)
        for (std::size_t at = 2; at < scene.size(); ++at)
            if (const std::optional<Cell> from = scene[at - 2].player;
                from && test(*from, scene[at - 1], scene[at]))
                return true;
    return false;
}

/// The hint for the step before a win, if both went this way: that step surely came nearer.
bool approached(const Trial& trial, Direction way, Hint hint) {
    const std::size_t turns = trial.turns.size();
    return trial.result == Result::Won && turns >= 2 && trial.turns[turns - 1].move == way &&
           trial.turns[turns - 2].move == way && trial.turns[turns - 2].hint == hint;
}

std::optional<Finding> find_false_hints(const Trials& trials) {
    for (const Direction way : directions) {
        const auto is_false = [&](const Trial& trial) { return approached(trial, way, Hint::Colder); };
        const int wrong = count(trials, is_false);
        const int right =
            count(trials, [&](const Trial& trial) { return approached(trial, way, Hint::Warmer); });
        if (wrong < enough || wrong < enough * right) continue;
        const Trial& trial = *std::ranges::find_if(trials, is_false);
        const std::string screen = trial.turns[trial.turns.size() - 2].screen;
        std::string said = "colder";
        for (const std::string_view line : text::split(screen, "\n"))
            if (hint_in(text::lower(line)) == Hint::Colder) said = text::trim(line);
        return Finding{
            Outcome::Fail,
            format("A step towards the Roadster should be warmer. Sent '{0}', it said {1}, and the next "
                   "'{0}' won the game. That happened in {2} of {3} such wins. Is a comparison reversed?",
                   letter_of(way), text::quote(said), wrong, wrong + right)};
    }
    return std::nullopt;
}

} // namespace

Finding takes_the_keys(const Trials& trials, const Film& film) {
    if (trials.empty()) return {Outcome::Unknown, "It was not started."};
    const auto breaks_at_once = [](const Trial& trial) {
        return is_proved_fault(trial) && trial.turns.empty();
    };
    if (const auto trial = std::ranges::find_if(trials, breaks_at_once); trial != trials.end())
        return {Outcome::Fail,
                format("It should ask for a move, but in {} of {} it {}.", count(trials, breaks_at_once),
                       text::counted(std::ranges::count(trials, 1, &Trial::number), "start"), trial->fault)};
    const Trial& first = trials.front();
    if (count_turns(trials, [](const Turn&) { return true; }) == 0 && first.doubt.empty())
        return {Outcome::Fail, "It should ask for a move, but it ended without reading any."};

    if (std::ranges::none_of(trials, &Trial::shows_moves))
        return {Outcome::Unknown,
                format("No reply to w, a, s or d showed a move{}. Give its set-up answers, if it has any.",
                       first.doubt.empty() ? "" : ", and it stopped on " + first.doubt)};

    for (const Direction way : directions) {
        const int sent = count_turns(trials, [&](const Turn& turn) { return turn.move == way; });
        const int refused =
            count_turns(trials, [&](const Turn& turn) { return turn.move == way && turn.was_refused; });
        const auto obeys = [&](Cell from, const Frame& next, const Frame&) {
            return next.move == way && next.player == film.step(from, way);
        };
        if (sent > refused && (!film.pitch || ever(film, obeys))) continue;
        if (sent <= enough * room_size)
            return {Outcome::Unknown, format("Its games were too short to try '{}'.", letter_of(way))};
        return {Outcome::Fail, format("'{}' should move the player {}. It was sent {} times, and never did.",
                                      letter_of(way), to_string(way), sent)};
    }
    return {Outcome::Pass, "It takes w, a, s and d."};
}

Finding survives_the_walls(const Trials& trials, const Film& film, bool has_sanitizers) {
    const auto breaks_in_play = [](const Trial& trial) {
        return is_proved_fault(trial) && !trial.turns.empty();
    };
    if (const auto trial = std::ranges::find_if(trials, breaks_in_play); trial != trials.end())
        return {Outcome::Fail, format("The program {}, {}.", trial->fault, after_moves(*trial))};
    const auto vanishes = [&](Cell from, const Frame& next, const Frame& later) {
        if (next.move != later.move || !next.is_drawn || !later.is_drawn || next.player || later.player)
            return false;
        const Cell beyond = film.step(from, *next.move);
        return !ever(film, [&](Cell at, const Frame&, const Frame&) { return at == beyond; }) &&
               !std::ranges::contains(next.things, from, &Mark::at);
    };
    if (ever(film, vanishes))
        return {Outcome::Warn, "A wall should stop the player, who walked on and vanished from the grid."};
    const auto breaks_in_doubt = [](const Trial& trial) {
        return trial.stop == Stop::Fault && !trial.doubt.empty();
    };
    if (const auto trial = std::ranges::find_if(trials, breaks_in_doubt); trial != trials.end())
        return {Outcome::Warn,
                format("The program {}, {}. It was sent {}, which may not be what it asked for.",
                       trial->fault, after_moves(*trial), trial->doubt)};

    const int moves = count_turns(trials, [](const Turn&) { return true; });
    for (const Direction way : directions)
        if (const std::string push(room_size, letter_of(way));
            count(trials, [&](const Trial& trial) { return trial.keys().contains(push); }) == 0)
            return {Outcome::Unknown, format("It survived {}, but no game lasted until the {} wall.",
                                             text::counted(moves, "move"), to_string(way))};
    return {Outcome::Pass, format("It survived {} moves and every wall{}.", moves,
                                  has_sanitizers ? "" : ", but with no sanitizers to see a bad index")};
}

Finding hints_lead_to_a_win(const Trials& trials) {
    for (const Hint hint : {Hint::Warmer, Hint::Colder})
        if (count_turns(trials, [&](const Turn& turn) { return turn.hint == hint; }) == 0)
            return {
                Outcome::Unknown,
                format("No reply said {} or the like, so its hints could not be followed.", to_string(hint))};
    if (std::optional<Finding> finding = find_false_hints(trials)) return *finding;

    const auto games = [&](Plan plan) {
        return count(trials, [&](const Trial& trial) { return trial.plan == plan; });
    };
    const auto wins = [&](Plan plan) {
        return count(trials,
                     [&](const Trial& trial) { return trial.plan == plan && trial.result == Result::Won; });
    };
    const int followed = wins(Plan::Follow);
    const int defied = wins(Plan::Defy);
    const bool beats_luck = followed > enough && followed * 3 >= games(Plan::Follow) &&
                            followed * games(Plan::Defy) > 2 * defied * games(Plan::Follow);
    return {beats_luck ? Outcome::Pass : Outcome::Unknown,
            format("Following its hints won {} of {}, and going against them won {} of {}.{}", followed,
                   text::counted(games(Plan::Follow), "game"), defied, games(Plan::Defy),
                   beats_luck ? "" : " That proves nothing: try them by hand.")};
}

Finding offers_a_new_room(const Trials& trials) {
    const auto just_ends = [](const Trial& trial) {
        return trial.stop == Stop::Exit && trial.result != Result::Playing && trial.doubt.empty() &&
               trial.number == 1 && !offers_another_game(text::lower(trial.turns.back().screen));
    };
    if (count(trials, just_ends) >= enough)
        return {Outcome::Fail,
                format("It should offer another game, but after {} it ended without asking.",
                       std::ranges::find_if(trials, just_ends)->result == Result::Won ? "a win" : "a loss")};

    int compared = 0;
    int alike = 0;
    int after_wins = 0;
    int won_at_once = 0;
    for (std::size_t at = 1; at < trials.size(); ++at) {
        const Trial& before = trials[at - 1];
        const Trial& after = trials[at];
        if (after.number == 1 || after.turns.empty()) continue;
        ++compared;
        if (after.keys() == before.keys()) ++alike;
        if (after.plan == Plan::Sweep || before.result != Result::Won) continue;
        ++after_wins;
        if (after.result == Result::Won && after.ended_at_start()) ++won_at_once;
    }
    if (compared == 0) return {Outcome::Unknown, "No game was seen to end and lead to another."};
    if (won_at_once >= enough && won_at_once * 2 > after_wins)
        return {Outcome::Fail,
                format("Another game should have a new room, but after {} of {} wins the player was still "
                       "at the Roadster: a step away and back won again.",
                       won_at_once, after_wins)};
    // No proof, since a program that seeds each game from a clock out of reach does this only when played
    // fast.
    if (alike >= enough && alike * 2 > compared)
        return {Outcome::Warn,
                format("Another game should have a new room, but {} of {} went just like the one before. "
                       "Place everything again, and seed only once.",
                       alike, compared)};
    return {Outcome::Pass, "It offers another game, in a new room."};
}

Finding keeps_statistics(const Trials& trials) {
    std::string told;
    for (const Trial& trial : trials) {
        if (trial.number > 1) told += text::lower(trial.opening);
        if (trial.stop == Stop::Offer || trial.result != Result::Playing)
            told += text::lower(trial.turns.back().screen + '\n' + trial.farewell + '\n');
    }
    // Some programs show nothing until they are left.
    const auto was_left_after_game = [](const Trial& trial) {
        return !trial.farewell.empty() || (trial.stop == Stop::Exit && trial.result != Result::Playing);
    };
    if (count(trials, was_left_after_game) == 0 && !mentions(told, {"times", "wins", "starman:"}))
        return {Outcome::Unknown, "It was not seen to end after a finished game."};

    const std::vector<std::string_view> lines = text::split(told, "\n");
    std::vector<std::string_view> missing;
    const auto expect = [&](std::string_view what, text::Phrases words) {
        const auto counts_it = [&](std::string_view line) {
            return mentions(line, words) && std::ranges::any_of(line, text::is_digit);
        };
        if (std::ranges::none_of(lines, counts_it)) missing.push_back(what);
    };
    expect("the turns taken", {"turn", "move", "step", "tries", "attem", "count"});
    expect("the times the Roadster was found", {"found", "win", "won", "roadster", "escaped"});
    expect("the times the player became the Starman", {"star", "los", "caught", "captured"});
    if (missing.empty())
        return {Outcome::Pass, "It shows counts of turns, finds and Starmen. Their values were not checked."};
    const bool shows_nothing = std::ranges::none_of(told, text::is_digit) &&
                               !mentions(told, {"stat", "score"}) &&
                               std::ranges::contains(trials, Result::Won, &Trial::result);
    return {shows_nothing ? Outcome::Fail : Outcome::Warn,
            format("After a game and on leaving, no line gave {}.", text::list_of(missing, "or"))};
}

} // namespace glassbox::roadster::grader
