#pragma once

#include "gui/frame/window.hpp"
#include "gui/shell/actions.hpp"

namespace glassbox::gui {

struct HelpPage {
    const GameKind* kind = nullptr;
    void (*illustrate)() = nullptr;
};

/// The rules of the active game, and every key.
[[nodiscard]] std::unique_ptr<Window> make_help_window(std::vector<HelpPage> game_pages,
                                                       const Actions& actions);

} // namespace glassbox::gui
