#pragma once

#include "gui/frame/documents.hpp"
#include "gui/frame/task.hpp"
#include "roadster/coach/bot.hpp"
#include "roadster/game.hpp"

namespace glassbox::gui {

/// Lets a bot play one game in the background, and then shows it on the timeline.
class BotWatcher {
public:
    void start(const roadster::coach::Trial& trial, Seed seed) {
        record_.start([=](Progress& progress) {
            return play_game(trial, seed, progress).transform([&](const roadster::coach::BotGame& game) {
                return record_of(trial, seed, game);
            });
        });
    }

    /// Call in every frame, after `start`.
    void poll(Requests& requests) {
        if (!record_.poll(requests)) return;
        requests.ask([record = record_.take()](AppState& bench) {
            bench.notices.report(
                record.transform([&](const std::string& text) { watch_record(bench, text); }));
        });
    }

private:
    static std::string record_of(const roadster::coach::Trial& trial, Seed seed,
                                 const roadster::coach::BotGame& game) {
        text::Pairs pairs = write_rules(trial.rules);
        if (trial.layout) pairs.push_back({"layout", to_string(*trial.layout)});
        std::string moves;
        for (const roadster::Direction move : game.moves) moves += letter_of(move);
        pairs.insert(pairs.end(), {{"game", std::string(kind_of<roadster::Game>().name)},
                                   {"seed", std::to_string(seed)},
                                   {"assisted", "yes"},
                                   {"moves", moves}});
        return text::write_pairs(pairs);
    }

    Task<std::string> record_;
};

} // namespace glassbox::gui
