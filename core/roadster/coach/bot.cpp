#include "roadster/coach/bot.hpp"

#include "roadster/coach/advice.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>

namespace glassbox::roadster::coach {
namespace {

using Moves = std::vector<Direction>;

/// Keeps the moves that are `wanted`, unless that would leave none.
template <class Predicate>
void prefer(Moves& moves, Predicate wanted) {
    if (std::ranges::any_of(moves, wanted)) std::erase_if(moves, std::not_fn(wanted));
}

Moves legal_moves(const View& view) {
    Moves moves(directions.begin(), directions.end());
    prefer(moves, [&](Direction move) { return is_inside(neighbour(view.player, move), view.rules.size); });
    return moves;
}

Direction opposite(Direction direction) {
    return directions[(std::to_underlying(direction) + 2) % directions.size()];
}

/// The moves that a player who goes by the latest view alone would choose among.
Moves hinted_moves(const View& view) {
    Moves moves = legal_moves(view);
    prefer(moves, [&](Direction move) {
        const Cell target = neighbour(view.player, move);
        return target != view.elon && target != view.yugo && target != view.pinto;
    });
    if (view.roadster)
        prefer(moves, [&](Direction move) {
            return walk(neighbour(view.player, move), *view.roadster) < walk(view.player, *view.roadster);
        });
    if (!view.last || !view.last->hint || view.last->bolted) return moves;

    const Direction onwards = view.last->move;
    if (view.last->hint == Hint::Warmer) prefer(moves, [&](Direction move) { return move == onwards; });
    if (view.last->turn_around) prefer(moves, [&](Direction move) { return move == opposite(onwards); });
    prefer(moves, [&](Direction move) { return move != onwards && move != opposite(onwards); });
    return moves;
}

/// A bot during one game. The seed goes straight into its dice, so it cannot deal itself the room.
class BotPlayer {
public:
    BotPlayer(Bot bot, Seed seed) : bot_(bot), dice_(seed, Stream::Bot) {}

    /// Must be given every view of the game, in order.
    Direction choose(const View& view) {
        switch (bot_) {
        case Bot::Random: return pick(legal_moves(view));
        case Bot::Hints: return pick(hinted_moves(view));
        case Bot::Coach: return ask_coach(view);
        }
        std::unreachable();
    }

private:
    Direction pick(const Moves& moves) { return moves[dice_.below(static_cast<int>(moves.size()))]; }

    Direction ask_coach(const View& view) {
        if (knowledge_) {
            knowledge_->observe(view);
        } else {
            knowledge_.emplace(view);
        }
        return best_move(*knowledge_);
    }

    Bot bot_;
    Dice dice_;
    std::optional<Knowledge> knowledge_;
};

BotGame play_out(State state, BotPlayer player, const Progress& progress) {
    BotGame game;
    while (state.result == Result::Playing && state.turns < turn_limit && !progress.cancelled()) {
        game.moves.push_back(player.choose(view(state)));
        state = step(state, game.moves.back()).value().state;
    }
    game.result = state.result;
    return game;
}

Expected<void> validate(const Simulation& simulation) {
    if (simulation.games < 1 || simulation.games > max_games)
        return refuse(text::format("games must be from 1 to {}", max_games));
    if (simulation.threads < 1 || simulation.threads > max_threads)
        return refuse(text::format("threads must be from 1 to {}", max_threads));
    const BotSetup& trial = simulation.trial;
    return roadster::validate(trial.rules).and_then([&] {
        return trial.layout ? roadster::validate(*trial.layout, trial.rules) : Expected<void>{};
    });
}

EndingCount& tally_for(SimulationResult& summary, Result result) {
    if (result == Result::Won) return summary.found;
    return result == Result::Starman ? summary.starman : summary.unfinished;
}

/// The games must be added in order of index.
void add(EndingCount& tally, const ListedGame& game) {
    ++tally.count;
    if (std::ssize(tally.by_turns) <= game.turns) tally.by_turns.resize(game.turns + 1);
    ++tally.by_turns[game.turns];
    if (std::ssize(tally.listed) < max_listed_games) tally.listed.push_back(game);
}

/// The outcome does not depend on how the games were shared out, nor on the order of merging.
void merge(EndingCount& whole, const EndingCount& part) {
    whole.count += part.count;
    whole.by_turns.resize(std::max(whole.by_turns.size(), part.by_turns.size()));
    for (std::size_t turns = 0; turns < part.by_turns.size(); ++turns)
        whole.by_turns[turns] += part.by_turns[turns];
    whole.listed.insert(whole.listed.end(), part.listed.begin(), part.listed.end());
    std::ranges::sort(whole.listed, {}, &ListedGame::index);
    if (std::ssize(whole.listed) > max_listed_games) whole.listed.resize(max_listed_games);
}

/// One thread's share: it takes the next game until none is left.
SimulationResult play_share(const Simulation& simulation, std::atomic<int>& next_game, Progress& progress) {
    SimulationResult share;
    for (int index = next_game++; index < simulation.games && !progress.cancelled(); index = next_game++) {
        progress.report(static_cast<double>(index) / simulation.games);
        const Seed seed = simulation.first_seed + static_cast<Seed>(index);
        const BotGame game = play_game(simulation.trial, seed, progress).value();
        add(tally_for(share, game.result),
            {.index = index, .seed = seed, .turns = static_cast<int>(game.moves.size())});
    }
    return share;
}

} // namespace

Expected<BotGame> play_game(const BotSetup& trial, Seed seed, const Progress& progress) {
    const Expected<State> first =
        trial.layout ? start(trial.rules, *trial.layout, seed) : new_game(trial.rules, seed);
    return first.transform(
        [&](const State& state) { return play_out(state, BotPlayer(trial.bot, seed), progress); });
}

std::optional<double> EndingCount::mean_turns() const {
    if (count == 0) return std::nullopt;
    long long total = 0;
    for (int turns = 0; turns < std::ssize(by_turns); ++turns)
        total += static_cast<long long>(turns) * by_turns[turns];
    return static_cast<double>(total) / count;
}

Expected<SimulationResult> simulate(const Simulation& simulation, Progress& progress) {
    if (const Expected<void> valid = validate(simulation); !valid) return std::unexpected(valid.error());

    SimulationResult summary;
    std::mutex summary_mutex;
    std::atomic<int> next_game = 0;
    run_workers(std::min(simulation.threads, simulation.games), [&] {
        const SimulationResult share = play_share(simulation, next_game, progress);
        const std::scoped_lock lock(summary_mutex);
        merge(summary.found, share.found);
        merge(summary.starman, share.starman);
        merge(summary.unfinished, share.unfinished);
    });
    if (progress.cancelled()) return refuse("the simulation was cancelled");
    progress.report(1);
    return summary;
}

} // namespace glassbox::roadster::coach
