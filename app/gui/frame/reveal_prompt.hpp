#pragma once

#include "gui/frame/window.hpp"
#include "gui/widgets/widgets.hpp"

namespace glassbox::gui {

/// Stands in for what reveal would show.
inline void reveal_prompt(std::string_view what_is_hidden, Requests& requests) {
    note(what_is_hidden);
    if (button(with_key("Reveal", ImGuiKey_F2, requests.host()).c_str()))
        requests.ask([](AppState& bench) { bench.desk.set_revealed(true); });
}

} // namespace glassbox::gui
