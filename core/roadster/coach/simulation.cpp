#include "roadster/coach/simulation.hpp"

#include "support/text/format.hpp"
#include "support/workers.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

namespace glassbox::roadster::coach {
namespace {

Expected<void> validate(const Simulation& simulation) {
    if (simulation.games < 1 || simulation.games > max_games)
        return refuse(text::format("games must be from 1 to {}", max_games));
    if (simulation.threads < 1 || simulation.threads > max_threads)
        return refuse(text::format("threads must be from 1 to {}", max_threads));
    const Trial& trial = simulation.trial;
    return roadster::validate(trial.rules).and_then([&] {
        return trial.layout ? roadster::validate(*trial.layout, trial.rules) : Expected<void>{};
    });
}

Tally& tally_for(Summary& summary, Result result) {
    if (result == Result::Won) return summary.found;
    return result == Result::Starman ? summary.starman : summary.unfinished;
}

/// Games must come in order.
void add(Tally& tally, const ListedGame& game) {
    ++tally.count;
    if (std::ssize(tally.by_turns) <= game.turns) tally.by_turns.resize(game.turns + 1);
    ++tally.by_turns[game.turns];
    if (std::ssize(tally.listed) < max_listed_games) tally.listed.push_back(game);
}

/// The outcome does not depend on how the games were shared out, nor on the order of merging.
void merge(Tally& whole, const Tally& part) {
    whole.count += part.count;
    whole.by_turns.resize(std::max(whole.by_turns.size(), part.by_turns.size()));
    for (std::size_t turns = 0; turns < part.by_turns.size(); ++turns)
        whole.by_turns[turns] += part.by_turns[turns];
    whole.listed.insert(whole.listed.end(), part.listed.begin(), part.listed.end());
    std::ranges::sort(whole.listed, {}, &ListedGame::index);
    if (std::ssize(whole.listed) > max_listed_games) whole.listed.resize(max_listed_games);
}

/// One thread's share: it takes the next game until none is left.
Summary play_share(const Simulation& simulation, std::atomic<int>& next_game, Progress& progress) {
    Summary share;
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

std::optional<double> Tally::mean_turns() const {
    if (count == 0) return std::nullopt;
    long long total = 0;
    for (int turns = 0; turns < std::ssize(by_turns); ++turns)
        total += static_cast<long long>(turns) * by_turns[turns];
    return static_cast<double>(total) / count;
}

Expected<Summary> simulate(const Simulation& simulation, Progress& progress) {
    if (const Expected<void> valid = validate(simulation); !valid) return std::unexpected(valid.error());

    Summary summary;
    std::mutex summary_mutex;
    std::atomic<int> next_game = 0;
    run_workers(std::min(simulation.threads, simulation.games), [&] {
        const Summary share = play_share(simulation, next_game, progress);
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
