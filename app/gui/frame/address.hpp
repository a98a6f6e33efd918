// The end of the web page's own address, which follows what is on show.
#pragma once

#include "gui/frame/workbench.hpp"

namespace glassbox::gui {

/// Anyone may read it there, so it has no name, and is empty for a set-up placed by hand and for a draft. It
/// has no claims, so that people can edit it.
[[nodiscard]] std::string fragment_to_show(const AppState& bench);

/// A game that already stands as the link says is only shown, so that reloading the page loses nothing.
bool open_fragment(AppState& bench, std::string_view fragment);

} // namespace glassbox::gui
