// Games coming in and going out as links. No link holds moves beyond the cursor.
#pragma once

#include "gui/frame/workbench.hpp"

namespace glassbox::gui {

/// Of the active game. Where the page's address is not known, this asks for it first.
void copy_link(Workbench& bench);

/// Copies `words`, and under them this game at its start: as a link, or as a record where the page's address
/// is not known. A game that was set up by hand is left out, because its record would give it away.
void copy_challenge(Workbench& bench, const replay::GameKind& kind, std::string words);

/// What the page's own address ends in, for the active game. Anyone may read it there, so it is empty for a
/// set-up placed by hand. It has no claims, so that people can edit it.
[[nodiscard]] std::string fragment_to_show(const Workbench& bench);

/// A game that already stands as the link says is only shown, so that reloading the page loses nothing.
bool open_fragment(Workbench& bench, std::string_view fragment);

} // namespace glassbox::gui
