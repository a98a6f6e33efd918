#pragma once

#include "gui/frame/documents.hpp"
#include "gui/frame/workbench.hpp"
#include "roadster/coach/bot.hpp"
#include "roadster/game.hpp"

namespace glassbox::gui {

/// Lets a bot play one game, and shows it on the timeline.
inline void watch_bot(Workbench& bench, const roadster::coach::Trial& trial, Seed seed) {
    using namespace roadster;
    bench.notices.report(coach::play_game(trial, seed).transform([&](const coach::BotGame& game) {
        text::Pairs pairs = write_rules(trial.rules);
        if (trial.layout) pairs.push_back({"layout", to_string(*trial.layout)});
        std::string moves;
        for (const Direction move : game.moves) moves += letter_of(move);
        pairs.insert(pairs.end(), {{"game", std::string(replay::kind_of<Game>().name)},
                                   {"seed", std::to_string(seed)},
                                   {"assisted", "yes"},
                                   {"moves", moves}});
        watch_record(bench, text::write_pairs(pairs));
    }));
}

} // namespace glassbox::gui
