#pragma once

#include "gui/frame/window.hpp"
#include "gui/look/widgets.hpp"

namespace glassbox::gui {

/// Shows which game a shared window is about, and lets the user pick another.
inline void game_switch(const Workbench& bench, Requests& requests) {
    std::vector<std::string_view> titles;
    for (const replay::GameKind* kind : bench.games.kinds()) titles.push_back(kind->title);
    std::size_t chosen = replay::index_of(bench.games.kinds(), bench.desk.active_game());
    if (segments(titles, chosen))
        requests.ask([chosen](Workbench& target) { target.desk.activate(*target.games.kinds()[chosen]); });
}

/// Stands in for what reveal would show.
inline void reveal_prompt(std::string_view what_is_hidden, Requests& requests) {
    note(what_is_hidden);
    if (button(with_key("Reveal", ImGuiKey_F2, requests.host()).c_str()))
        requests.ask([](Workbench& bench) { bench.desk.set_revealed(true); });
}

} // namespace glassbox::gui
