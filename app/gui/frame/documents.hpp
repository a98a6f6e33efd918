// Games and other text coming in, through files and the clipboard. A record that is refused
// leaves the games as they were.
#pragma once

#include "gui/frame/workbench.hpp"

namespace glassbox::gui {

bool open_record(AppState& bench, std::string_view bytes, std::string_view source);

/// Opens a record of Glassbox's own at its start, and plays it.
void watch_record(AppState& bench, std::string_view bytes);

/// A record opens on the timeline, many as a class's results, a lesson as such, and other text in the
/// window that reads text.
void open_file(AppState& bench, const files::Path& path);
void open_files(AppState& bench, std::span<const files::Path> paths);
void open_pasted(AppState& bench, const std::string& pasted);

/// A browser may ask the user first, so `use` can be called later or never.
void with_clipboard(AppState& bench, const std::function<void(AppState&, const std::string&)>& use);

} // namespace glassbox::gui
